import { isVisibleIn } from '../../engine/content/placement';
import { conventionalFields, matchesField } from '../../engine/site-config';
import { deliveredFields, type Field } from '../../shared/content-type';
import type { Entity, FieldAddress } from '../data/entities';
import type { Readable, Space } from '../data/space';
import { isTextLike } from '../fields/field-kinds';
import { valueText } from '../fields/value-text';
import { hasValue } from '../fields/values';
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

export function hasWords(value: unknown): boolean {
  const text = valueText(value).trim();
  return text !== '' && !/^(https?:\/\/|\/)\S*$/.test(text);
}

/** Texts with a value in the default locale and none in `locale`, where that shows them. */
export function missingTranslations(
  items: readonly Item[],
  space: Space,
  locale: string,
): FieldAddress[] {
  return items
    .filter((item) => isShownIn(item, space, locale))
    .flatMap(({ kind, id, entity, fields }) =>
      translatedFields(entity, space)
        .filter((field) => {
          const values = fields[field.id] ?? {};
          return !hasValue(values[locale]) && hasWords(values[space.defaultLocale]);
        })
        .map((field) => ({ kind, id, field: field.id, locale })),
    );
}
