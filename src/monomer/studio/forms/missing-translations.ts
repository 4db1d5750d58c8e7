import { isVisibleIn } from '../../engine/content/placement';
import { conventionalFields, matchesField } from '../../engine/site-config';
import { deliveredFields, type Field } from '../../shared/content-type';
import type { Entity, FieldAddress } from '../data/entities';
import type { Readable, Space } from '../data/space';
import { isTextLike } from '../fields/field-kinds';
import { valueText } from '../fields/value-text';
import { hasValue } from '../fields/values';
import { unwrittenFields } from '../publishing/sample-text';
import type { Item } from '../store/draft';

const altTextField: Field = { id: 'description', name: '', type: 'Text', localized: true };

/** The fields that hold words to translate. Of an asset, only its alt text. */
export function translatedFields(entity: Entity, space: Space): Field[] {
  const type = space.typeOf(entity);
  if (!type) return entity.sys.contentType ? [] : [altTextField];
  const { urlFields = [] } = space.manifest.site;
  // The site translates a typed address by itself.
  const isAddress = ({ id }: Field): boolean =>
    urlFields.some((pattern) => matchesField(pattern, type.sys.id, id));
  return deliveredFields(type).filter(
    (field) => field.localized && !field.disabled && isTextLike(field) && !isAddress(field),
  );
}

export function isShownIn({ fields }: Readable, space: Space, locale: string): boolean {
  const { visibleLocales } = conventionalFields;
  return isVisibleIn({ [visibleLocales]: fields[visibleLocales]?.[space.defaultLocale] }, locale);
}

function hasWords(value: unknown): boolean {
  const text = valueText(value).trim();
  return text !== '' && !/^(https?:\/\/|\/)\S*$/.test(text);
}

/** A new block's sample text is not worth translating. */
export function hasSource(item: Item, field: string, space: Space): boolean {
  const source = item.fields[field]?.[space.defaultLocale];
  return hasWords(source) && !unwrittenFields(item, space).includes(field);
}

/** Texts with a value in the default locale and none in `locale`, where that shows them. */
export function missingTranslations(
  items: readonly Item[],
  space: Space,
  locale: string,
): FieldAddress[] {
  return items
    .filter((item) => isShownIn(item, space, locale))
    .flatMap((item) =>
      translatedFields(item.entity, space)
        .filter(({ id }) => !hasValue(item.fields[id]?.[locale]) && hasSource(item, id, space))
        .map((field) => ({ kind: item.kind, id: item.id, field: field.id, locale })),
    );
}
