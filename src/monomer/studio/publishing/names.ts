import { conventionalFields } from '../../engine/site-config';
import { useStudio } from '../context';
import type { FieldAddress } from '../data/entities';
import { readable } from '../data/space';
import { valueText } from '../fields/value-text';
import type { Holder } from '../finding/holder';
import { defineTexts, useLanguage, useTexts } from '../language';
import type { Item } from '../store/draft';

const texts = defineTexts<Record<string, string>>({
  en: { asset: 'File', title: 'Title', description: 'Alt text', file: 'File' },
  pt: { asset: 'Arquivo', title: 'Título', description: 'Texto alternativo', file: 'Arquivo' },
  es: { asset: 'Archivo', title: 'Título', description: 'Texto alternativo', file: 'Archivo' },
});

interface Names {
  /** Such as "Card · Emulsifiers". */
  item: (item: Item) => string;
  /** Such as "Title (es)". */
  field: (item: Item, address: FieldAddress) => string;
  /** Such as "About us › Card · Emulsifiers › Title (es)". */
  place: (item: Item, address: FieldAddress, holder?: Holder) => string;
  /** A value as text, and a variant by the name that editors chose it by. */
  value: (item: Item, field: string, value: unknown) => string;
  /** Such as "Español, English". */
  locales: (codes: readonly string[]) => string;
  /** In the editor's zone, which it names. */
  time: (instant: string) => string;
}

export function useNames(): Names {
  const { space } = useStudio();
  const assetNames = useTexts(texts);
  const language = useLanguage();
  const names: Names = {
    item: (item) => {
      const kind =
        space.variantOf(item)?.label ?? space.typeOf(item.entity)?.name ?? assetNames.asset;
      return [kind, space.titleOf(item)].filter(Boolean).join(' · ');
    },
    field: (item, { field: id, locale }) => {
      const field = space.typeOf(item.entity)?.fields.find((each) => each.id === id);
      const name = field?.name ?? assetNames[id] ?? id;
      return field && !field.localized ? name : `${name} (${locale})`;
    },
    place: (item, address, holder) => {
      const page = holder?.trail.length ? space.titleOf(readable(holder.page)) : undefined;
      return [page, names.item(item), names.field(item, address)].filter(Boolean).join(' › ');
    },
    value: (item, field, value) => {
      const isVariant = field === conventionalFields.variant && typeof value === 'string';
      return (isVariant && space.variantNamed(item, value)?.label) || valueText(value);
    },
    locales: (codes) =>
      codes
        .map((code) => space.locales.find((each) => each.code === code)?.name ?? code)
        .join(', '),
    time: (instant) =>
      new Date(instant).toLocaleString(language, {
        year: 'numeric',
        month: 'short',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
        timeZoneName: 'short',
      }),
  };
  return names;
}
