import { Badge, Box, Button, Menu, Portal, Text } from '@chakra-ui/react';
import { Check, Download, FileUp, Languages } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStudio } from '../../context';
import { keyOf, type FieldAddress, type Ref } from '../../data/entities';
import { usePublishedVersions } from '../../forms/published-versions';
import { Commands } from '../../frame/commands';
import { defineTexts, useTexts } from '../../language';
import { useNames } from '../../publishing/names';
import type { Item } from '../../store/draft';
import { treeOf } from '../../store/tree';
import { ExportDialog, ImportDialog } from '../../translating/dialogs';
import { gapsOf, type Gap } from '../../translating/gaps';
import { translatingTexts } from '../../translating/texts';
import { outgoingPage } from '../../translating/what-goes';
import type { View } from '../use-view';

const texts = defineTexts({
  en: {
    label: (count: number) => `Missing translations: ${count}`,
    outdated: (count: number) => `Out of date: ${count}`,
    short: 'To translate',
    missing: (count: number) => `${count} missing`,
    complete: 'Everything is translated',
  },
  pt: {
    label: (count) => `Traduções pendentes: ${count}`,
    outdated: (count) => `Desatualizadas: ${count}`,
    short: 'A traduzir',
    missing: (count) => `${count} ${count === 1 ? 'pendente' : 'pendentes'}`,
    complete: 'Tudo está traduzido',
  },
  es: {
    label: (count) => `Traducciones pendientes: ${count}`,
    outdated: (count) => `Desactualizadas: ${count}`,
    short: 'Por traducir',
    missing: (count) => `${count} ${count === 1 ? 'pendiente' : 'pendientes'}`,
    complete: 'Todo está traducido',
  },
});

/** The count waits for a pause in typing, since it reads the whole page. */
const pauseMilliseconds = 250;

interface Gaps {
  code: string;
  name: string;
  gaps: Gap[];
}

function useItems(root: Ref): Item[] {
  const { store, space } = useStudio();
  const [items, setItems] = useState(() => treeOf(root, store, space).items);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const recount = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setItems(treeOf(root, store, space).items), pauseMilliseconds);
    };
    recount();
    const unsubscribe = store.subscribe(recount);
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [root, space, store]);
  return items;
}

function useGaps(root: Ref): Gap[] {
  const { space } = useStudio();
  const items = useItems(root);
  const published = usePublishedVersions(items.map(({ entity }) => entity));
  return useMemo(
    () => items.flatMap((item) => gapsOf(item, space, published)),
    [items, published, space],
  );
}

function countOf(gaps: readonly Gap[], state: Gap['state']): number {
  return gaps.filter((gap) => gap.state === state).length;
}

type Task = 'send' | 'receive';

/** Counts the fields of all that is open that are untranslated or out of date, and leads to each. */
export function Translations({ view }: { view: View }): ReactNode {
  const studio = useStudio();
  const { space, store, rights } = studio;
  const text = useTexts(texts);
  const { send, receive } = useTexts(translatingTexts);
  const gaps = useGaps(view.root);
  const [chosen, setChosen] = useState<FieldAddress | Task>();
  const [task, setTask] = useState<Task>();
  if (space.locales.length < 2) return null;

  const outdated = countOf(gaps, 'outdated');
  const label = [text.label(gaps.length - outdated), outdated > 0 && text.outdated(outdated)]
    .filter(Boolean)
    .join('. ');
  const isShown = ({ code }: { code: string }): number => Number(code === view.locale);
  const root = store.get(view.root);
  // Only once the menu has closed and given the focus back to its button.
  const showChosen = (): void => {
    if (typeof chosen === 'string') setTask(chosen);
    else if (chosen) view.showField(chosen);
    setChosen(undefined);
  };
  const close = (): void => setTask(undefined);
  const commands = [
    { label: send, run: () => setTask('send'), isRare: true },
    ...(rights.proposesSome
      ? [{ label: receive, run: () => setTask('receive'), isRare: true }]
      : []),
  ];

  return (
    <>
      <Commands list={commands} isOfScreen />
      <Menu.Root lazyMount unmountOnExit onExitComplete={showChosen}>
        <Menu.Trigger asChild>
          <Button size="sm" variant="ghost" px="2" aria-label={label} title={label}>
            <Languages />
            <Box as="span" hideBelow="xl">
              {text.short}
            </Box>
            <Badge colorPalette={gaps.length > 0 ? 'orange' : 'green'}>{gaps.length}</Badge>
          </Button>
        </Menu.Trigger>
        <Portal>
          <Menu.Positioner>
            <Menu.Content width="min(24rem, 94vw)" maxHeight="min(32rem, 70dvh)">
              <Menu.Item value="send" onSelect={() => setChosen('send')}>
                <Download size={16} /> {send}
              </Menu.Item>
              {rights.proposesSome && (
                <Menu.Item value="receive" onSelect={() => setChosen('receive')}>
                  <FileUp size={16} /> {receive}
                </Menu.Item>
              )}
              <Menu.Separator />
              {space.locales
                .slice(1)
                .sort((one, other) => isShown(other) - isShown(one))
                .map(({ code, name }) => (
                  <LocaleGaps
                    key={code}
                    {...{ code, name }}
                    gaps={gaps.filter(({ locale }) => locale === code)}
                    onChoose={setChosen}
                  />
                ))}
            </Menu.Content>
          </Menu.Positioner>
        </Portal>
      </Menu.Root>
      {task === 'send' && (
        <ExportDialog
          name={(root && space.titleOf(root)) ?? view.root.id}
          locale={view.beside ?? view.locale}
          read={() => outgoingPage(view.root, studio)}
          onClose={close}
        />
      )}
      {task === 'receive' && <ImportDialog onClose={close} />}
    </>
  );
}

function LocaleGaps({
  code,
  name,
  gaps,
  onChoose,
}: Gaps & { onChoose: (address: FieldAddress) => void }): ReactNode {
  const { store } = useStudio();
  const { missing, complete } = useTexts(texts);
  const { outdated } = useTexts(translatingTexts);
  const names = useNames();
  const lacking = countOf(gaps, 'missing');
  return (
    <Menu.ItemGroup>
      <Menu.ItemGroupLabel display="flex" justifyContent="space-between">
        {name} {lacking > 0 && <Badge colorPalette="orange">{missing(lacking)}</Badge>}
      </Menu.ItemGroupLabel>
      {gaps.length === 0 && (
        <Menu.Item value={code} color="fg.muted">
          <Check size={16} /> {complete}
        </Menu.Item>
      )}
      {gaps.map(({ state, ...address }) => {
        const item = store.get(address);
        const value = `${keyOf(address)} ${address.field} ${code}`.replaceAll(' ', '-');
        if (!item) return null;
        return (
          <Menu.Item key={value} value={value} onSelect={() => onChoose(address)}>
            <Box flex="1" minWidth="0">
              <Text truncate>{names.field(item, address)}</Text>
              <Text truncate textStyle="xs" color="fg.muted">
                {names.item(item)}
              </Text>
            </Box>
            {state === 'outdated' && <Badge colorPalette="yellow">{outdated}</Badge>}
          </Menu.Item>
        );
      })}
    </Menu.ItemGroup>
  );
}
