import { Box, chakra, HStack, Text } from '@chakra-ui/react';
import { diffArrays, diffWordsWithSpace } from 'diff';
import { useMemo, type ReactNode } from 'react';
import { linkTypeOf } from '../../shared/content-type';
import { useStudio } from '../context';
import { keyOf, refsIn, type Ref } from '../data/entities';
import { AssetThumbnail } from './asset-thumbnail';
import { isHtmlField } from './field-kinds';
import { useLoaded } from './links/use-loaded';
import { valueText } from './value-text';
import { wordsOf } from './value-view';
import { defineTexts, useTexts } from '../language';
import { useNames } from '../publishing/names';
import type { Item } from '../store/draft';
import { useStoreValue } from '../store/hooks';

const texts = defineTexts({
  en: { unseen: 'The words are the same. Their formatting, a link or a file differs.' },
  pt: { unseen: 'As palavras são as mesmas. Muda a formatação, um link ou um arquivo.' },
  es: { unseen: 'Las palabras son las mismas. Cambia el formato, un enlace o un archivo.' },
});

/** Texts that differ more than this are shown whole, one after the other. */
const maxEditLength = 1000;
const longText = 600;

interface Run {
  text: string;
  added?: boolean;
  removed?: boolean;
}

function wordRuns(from: string, to: string): Run[] {
  const parts = diffWordsWithSpace(from, to, { maxEditLength });
  if (!parts)
    return [
      { text: from, removed: true },
      { text: to, added: true },
    ];
  // A space that two changed words share would cut a rewritten sentence to pieces.
  const runs: Run[] = [];
  let [gone, come] = ['', ''];
  for (const [index, { value, added, removed }] of parts.entries()) {
    const isBridge =
      !added && !removed && !value.trim() && gone + come !== '' && index < parts.length - 1;
    if (removed || isBridge) gone += value;
    if (added || isBridge) come += value;
    if (added || removed || isBridge) continue;
    runs.push({ text: gone, removed: true }, { text: come, added: true }, { text: value });
    [gone, come] = ['', ''];
  }
  return [...runs, { text: gone, removed: true }, { text: come, added: true }].filter(
    ({ text }) => text,
  );
}

function Marked({ text, added, removed }: Run): ReactNode {
  if (added)
    return (
      <chakra.ins
        bg="green.subtle"
        color="green.fg"
        textDecoration="underline"
        textDecorationColor="green.muted"
      >
        {text}
      </chakra.ins>
    );
  return removed ? (
    <chakra.del bg="red.subtle" color="red.fg" marginEnd="0.5">
      {text}
    </chakra.del>
  ) : (
    text
  );
}

function LinkDiff({ from, to }: Record<'from' | 'to', Ref[]>): ReactNode {
  const { store } = useStudio();
  const names = useNames();
  useLoaded([...from, ...to]);
  useStoreValue(() => store.revision);
  const parts = diffArrays(from, to, { comparator: (one, other) => keyOf(one) === keyOf(other) });
  return parts.flatMap(({ value, added, removed }, index) =>
    value.map((ref, place) => {
      const target = store.get(ref);
      return (
        <Text key={`${index} ${place}`} color={added || removed ? undefined : 'fg.muted'}>
          <Marked text={target ? names.item(target) : ref.id} added={added} removed={removed} />
        </Text>
      );
    }),
  );
}

function WordDiff({ from, to }: Record<'from' | 'to', string>): ReactNode {
  const { unseen } = useTexts(texts);
  const runs = useMemo(() => wordRuns(from, to), [from, to]);
  if (from === to)
    return (
      <Text color="fg.muted" fontStyle="italic">
        {unseen}
      </Text>
    );
  return (
    <Text
      whiteSpace="pre-wrap"
      maxHeight="80"
      overflowY="auto"
      // A long one scrolls, which the keyboard must be able to do too.
      tabIndex={from.length + to.length > longText ? 0 : undefined}
    >
      {runs.map((run, index) => (
        <Marked key={index} {...run} />
      ))}
    </Text>
  );
}

interface Props {
  item: Item;
  field: string;
  from: unknown;
  to: unknown;
}

function Diff({ item, field: id, from, to }: Props): ReactNode {
  const { space } = useStudio();
  const names = useNames();
  const field = space.typeOf(item.entity)?.fields.find((each) => each.id === id);
  if (field && linkTypeOf(field)) return <LinkDiff from={refsIn(from)} to={refsIn(to)} />;
  const isHtml = field && isHtmlField(space, item.entity, field);
  const words = (value: unknown): string =>
    isHtml ? wordsOf(valueText(value)) : names.value(item, id, value);
  return (
    <>
      {item.kind === 'Asset' && id === 'file' && (
        <HStack marginBottom="1">
          {[from, to].map(
            (file, index) =>
              Boolean(file) && (
                <AssetThumbnail
                  key={index}
                  item={{ ...item, fields: { file: { [space.defaultLocale]: file } } }}
                  boxSize="24"
                />
              ),
          )}
        </HStack>
      )}
      <WordDiff from={words(from)} to={words(to)} />
    </>
  );
}

/** What one value gains and loses: links by the line, and all else by the word. */
export function ValueDiff({
  hidesRemoved,
  ...props
}: Props & { hidesRemoved?: boolean }): ReactNode {
  return (
    <Box flex="1" css={hidesRemoved ? { '& del': { display: 'none' } } : undefined}>
      <Diff {...props} />
    </Box>
  );
}
