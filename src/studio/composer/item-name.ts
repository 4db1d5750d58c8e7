import { conventionalFields } from '../../engine/site-config';
import { useStudio, type Studio } from '../context';
import { refsIn, type Ref } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import type { Item } from '../store/draft';
import { useStoreValue } from '../store/hooks';

const texts = defineTexts({
  en: { file: 'File', deleted: 'Deleted entry', loading: 'Loading…' },
  pt: { file: 'Arquivo', deleted: 'Entrada excluída', loading: 'Carregando…' },
  es: { file: 'Archivo', deleted: 'Entrada eliminada', loading: 'Cargando…' },
});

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

/** A block with no title of its own, such as a banner of slides, goes by its first entry's. */
function titleOf(studio: Studio, item: Item, locale: string): string | undefined {
  const { space, store } = studio;
  const own = space.titleOf(item, locale);
  if (own ?? !space.variantOf(item)) return own;
  const [first] = entriesInside(studio, item, locale);
  const inner = first && store.get(first);
  return inner && space.titleOf(inner, locale);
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
