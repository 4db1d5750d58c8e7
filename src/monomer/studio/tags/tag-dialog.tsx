import { Button, Checkbox, Field, HStack, Input, Stack, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { fold } from '../../shared/fold';
import { tagLimits } from '../../shared/tags';
import { BulkDialog, ReviewRow, useReview, type BulkProps } from '../bulk/bulk-dialog';
import { latestItems } from '../bulk/each-item';
import { useStudio } from '../context';
import { keyOf } from '../data/entities';
import { ensureTag, tagIdsOf, tagNamed, type Tag } from '../data/tags';
import { defineTexts, useTexts } from '../language';
import type { Item } from '../store/draft';
import { changeFor, staysPublished, tagItems, tagSkipOf, type TagChange } from './tagging';
import { useTags } from './use-tags';

export const tagTexts = defineTexts({
  en: {
    name: 'Tags',
    menu: 'Tags…',
    save: 'Save tags',
    find: 'Find or create a tag',
    create: 'Add',
    done: (count: number) => `Tags changed on ${count} ${count === 1 ? 'item' : 'items'}`,
    gets: (names: string) => `Gets ${names}.`,
    loses: (names: string) => `Loses ${names}.`,
    same: 'Stays as it is.',
    changed: 'It will read Changed until it is next published.',
  },
  pt: {
    name: 'Etiquetas',
    menu: 'Etiquetas…',
    save: 'Salvar etiquetas',
    find: 'Buscar ou criar uma etiqueta',
    create: 'Adicionar',
    done: (count) => `Etiquetas alteradas em ${count} ${count === 1 ? 'item' : 'itens'}`,
    gets: (names) => `Recebe ${names}.`,
    loses: (names) => `Perde ${names}.`,
    same: 'Fica como está.',
    changed: 'Aparecerá como Alterado até a próxima publicação.',
  },
  es: {
    name: 'Etiquetas',
    menu: 'Etiquetas…',
    save: 'Guardar etiquetas',
    find: 'Buscar o crear una etiqueta',
    create: 'Añadir',
    done: (count) => `Etiquetas cambiadas en ${count} ${count === 1 ? 'elemento' : 'elementos'}`,
    gets: (names) => `Recibe ${names}.`,
    loses: (names) => `Pierde ${names}.`,
    same: 'Queda como está.',
    changed: 'Figurará como Modificado hasta su próxima publicación.',
  },
});

/** Begins the id of a tag that is made only when the dialog is confirmed. No real id has a space. */
const unmade = 'new ';

export function TagDialog({ refs, ...props }: BulkProps): ReactNode {
  const studio = useStudio();
  const text = useTexts(tagTexts);
  const stored = useTags();
  const review = useReview(() => latestItems(refs, studio));
  const items = review.data ?? [];
  const [typed, setTyped] = useState('');
  const [fresh, setFresh] = useState<Tag[]>([]);
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const name = typed.trim().replace(/\s+/g, ' ');
  const tags = [...fresh, ...(stored.data ?? [])];
  const ticked = (isOn: boolean): string[] =>
    [...ticks].filter(([, on]) => on === isOn).map(([id]) => id);
  const pending = name ? (tagNamed(tags, name) ?? { sys: { id: unmade + name }, name }) : undefined;
  const change: TagChange = { add: ticked(true), remove: ticked(false) };
  const tick = (id: string, isOn: boolean): void => setTicks(new Map([...ticks, [id, isOn]]));

  function add(): void {
    if (!pending) return;
    if (!tags.includes(pending)) setFresh([pending, ...fresh]);
    tick(pending.sys.id, true);
    setTyped('');
  }
  function stateOf(id: string): boolean | 'indeterminate' {
    const holders = items.filter(({ entity }) => tagIdsOf(entity).includes(id)).length;
    return ticks.get(id) ?? (holders > 0 && (holders === items.length || 'indeterminate'));
  }
  function effectOn({ entity }: Item): string | undefined {
    const { add: gained, remove: lost } = changeFor(entity, change);
    if (gained.length + lost.length === 0) return undefined;
    const names = (ids: readonly string[]): string =>
      tags
        .filter(({ sys }) => ids.includes(sys.id))
        .map((tag) => tag.name)
        .join(', ');
    const readsChanged =
      entity.sys.publishedVersion && !studio.release && !staysPublished(entity, studio);
    return [
      gained.length > 0 && text.gets(names(gained)),
      lost.length > 0 && text.loses(names(lost)),
      readsChanged && text.changed,
    ]
      .filter(Boolean)
      .join(' ');
  }
  async function work(): ReturnType<typeof tagItems> {
    const ids: string[] = [];
    for (const id of change.add) {
      ids.push(
        id.startsWith(unmade) ? (await ensureTag(studio.api, id.slice(unmade.length))).sys.id : id,
      );
    }
    await stored.mutate();
    return tagItems(items, { ...change, add: ids }, studio);
  }

  const count = items.filter((item) => !tagSkipOf(item, change, studio) && effectOn(item)).length;
  const choices = (
    <>
      <HStack
        as="form"
        align="end"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <Field.Root>
          <Field.Label>{text.find}</Field.Label>
          <Input
            data-autofocus
            size="sm"
            maxLength={tagLimits.nameLength}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field.Root>
        <Button type="submit" size="sm" variant="outline" disabled={!pending}>
          <Plus /> {text.create}
        </Button>
      </HStack>
      <Stack
        role="group"
        aria-label={text.name}
        maxHeight="48"
        overflowY="auto"
        position="relative"
        p="0.5"
        _empty={{ display: 'none' }}
      >
        {tags
          .filter((tag) => fold(tag.name).includes(fold(name)))
          .map(({ sys: { id }, name: label }) => (
            <Checkbox.Root
              key={id}
              checked={stateOf(id)}
              onCheckedChange={() => tick(id, stateOf(id) !== true)}
            >
              <Checkbox.HiddenInput />
              <Checkbox.Control />
              <Checkbox.Label fontWeight="normal" overflowWrap="anywhere">
                {label}
              </Checkbox.Label>
            </Checkbox.Root>
          ))}
      </Stack>
    </>
  );
  return (
    <BulkDialog
      {...props}
      title={text.name}
      verb={text.save}
      review={review}
      isReady={count > 0}
      work={work}
      done={text.done}
      choices={choices}
    >
      {items.map((item) => (
        <ReviewRow key={keyOf(item)} item={item} skip={tagSkipOf(item, change, studio)}>
          <Text>{effectOn(item) ?? text.same}</Text>
        </ReviewRow>
      ))}
    </BulkDialog>
  );
}
