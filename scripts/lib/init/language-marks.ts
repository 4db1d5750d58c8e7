// Some spaces keep an entry for each language, and mark it with a field such as `locale`.
import {
  addressedTypes,
  conventionalFields,
  type SiteConfig,
} from '../../../src/monomer/engine/site-config';
import { valuesOf, type Space, type SpaceEntry } from './space';

const quote = JSON.stringify;
const { visibleLocales } = conventionalFields;

/** That field of each page type that has one, by the type's id. */
export function languageMarks(space: Space, config: SiteConfig): Map<string, string> {
  const codes: unknown[] = config.locales.map(({ code }) => code);
  const marks = space.contentTypes.flatMap((type) => {
    if (
      !(type.sys.id in addressedTypes(config)) ||
      type.fields.some(({ id }) => id === visibleLocales)
    )
      return [];
    const mark = type.fields.find(({ id, type: kind, localized }) => {
      const values = valuesOf(space, type, id);
      const isMark = /^(locale|language|lang)$/.test(id) && kind === 'Symbol' && !localized;
      return isMark && new Set(values).size > 1 && values.every((value) => codes.includes(value));
    });
    return mark ? [[type.sys.id, mark.id] as const] : [];
  });
  return new Map(marks);
}

/** The lines of a migration that show each such page in its own language only. */
export function markSteps(marks: ReadonlyMap<string, string>, { locales }: SiteConfig): string[] {
  const items = { type: 'Symbol', validations: [{ in: locales.map(({ code }) => code) }] };
  return [...marks].map(
    ([
      type,
      field,
    ]) => `// Each of these entries is written in one language, which its ${field} names.
    migration.editContentType(${quote(type)}).createField(${quote(visibleLocales)}, ${quote({ name: 'Visible in', type: 'Array', items })});
    migration.transformEntries({
      contentType: ${quote(type)},
      from: [${quote(field)}],
      to: [${quote(visibleLocales)}],
      shouldPublish: 'preserve',
      transformEntryForLocale(fields, locale) {
        const code: unknown = fields.${field}?.[locale];
        return code ? { ${visibleLocales}: [code] } : undefined;
      },
    });`,
  );
}

/** An entry's fields as that migration leaves them. */
export function markedFields(
  entry: SpaceEntry,
  marks: ReadonlyMap<string, string>,
): SpaceEntry['fields'] {
  const values = Object.entries(entry.fields[marks.get(entry.sys.contentType.sys.id) ?? ''] ?? {});
  if (values.length === 0) return entry.fields;
  return {
    ...entry.fields,
    [visibleLocales]: Object.fromEntries(values.map(([locale, code]) => [locale, [code]])),
  };
}
