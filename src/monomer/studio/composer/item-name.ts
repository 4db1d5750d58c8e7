import { conventionalFields } from '../../engine/site-config';
import { useStudio, type Studio } from '../context';
import { refsIn, type Ref } from '../data/entities';
import { isTextLike } from '../fields/field-kinds';
import { valueText } from '../fields/value-text';
import { defineTexts, useTexts } from '../language';
import type { Item } from '../store/draft';
import { useStoreValue } from '../store/hooks';

const texts = defineTexts({
  en: { file: 'File', deleted: 'Deleted entry', loading: 'Loading…' },
  pt: { file: 'Arquivo', deleted: 'Entrada excluída', loading: 'Carregando…' },
  es: { file: 'Archivo', deleted: 'Entrada eliminada', loading: 'Cargando…' },
});

const excerptLength = 60;

export interface ItemName {
  /** What it is: its variant's label, else its type's name. */
  kind: string;
  title?: string;
}

/** The entries that an item shows in a locale, each once. */
export function entriesInside({ space, store }: Studio, item: Item, locale: string): Ref[] {
  const fields = space.typeOf(item.entity)?.fields ?? [];
  const refs = fields.flatMap(({ id }) => refsIn(space.valueOf(item, id, locale)));
  return [...new Map(refs.map((ref) => [ref.id, ref])).values()].filter((ref) => {
    const entity = store.get(ref)?.entity;
    return ref.kind === 'Entry' && !(entity && space.isPage(entity));
  });
}

/** Its title, else the start of its first text. */
function wordsOf({ space }: Studio, item: Item, locale: string): string | undefined {
  const title = space.titleOf(item, locale);
  if (title) return title;
  return (space.typeOf(item.entity)?.fields ?? [])
    .filter((field) => field.localized && isTextLike(field))
    .map(({ id }) =>
      valueText(space.valueOf(item, id, locale))
        .replace(/<[^<>]*>/g, ' ')
        .trim(),
    )
    .find(Boolean)
    ?.slice(0, excerptLength);
}

/** A block with no words of its own, such as a banner of slides, goes by its first entry's. */
function titleOf(studio: Studio, item: Item, locale: string): string | undefined {
  const own = wordsOf(studio, item, locale);
  if (own ?? !studio.space.variantOf(item)) return own;
  const [first] = entriesInside(studio, item, locale);
  const inner = first && studio.store.get(first);
  return inner && wordsOf(studio, inner, locale);
}

function kindOf({ space }: Studio, item: Item): string | undefined {
  const variant = space.valueOf(item, conventionalFields.variant);
  const type = space.typeOf(item.entity)?.name;
  const unregistered = typeof variant === 'string' ? `${type} “${variant}”` : type;
  return space.variantOf(item)?.label ?? unregistered;
}

/** Renders again only when the name changes. */
export function useItemName(ref: Ref, locale: string): ItemName {
  const studio = useStudio();
  const { file, deleted, loading } = useTexts(texts);
  const kind = useStoreValue((store) => {
    const item = store.get(ref);
    if (item) return kindOf(studio, item) ?? file;
    return store.isMissing(ref) ? deleted : loading;
  });
  const title = useStoreValue((store) => {
    const item = store.get(ref);
    if (item) return titleOf(studio, item, locale);
    return store.isMissing(ref) ? ref.id : undefined;
  });
  return { kind, title };
}
