// Published entries against their model, and against each other.
import { allowedContentTypes, deliveredFields, type Field } from '../../shared/content-type';
import { isRecord } from '../../shared/values/json';
import { isEmpty, valueBreaches, type Pattern } from '../../shared/values/rules';
import { isVisibleIn } from '../content/placement';
import { conventionalFields, matchesField, passedStart, type SiteConfig } from '../site-config';
import type { StoredEntry } from '../stored-entries';
import type { Content, ContentFlaw, ValueFlaw } from './flaws';

/** The links in a value, also those deep inside rich text. */
export function linksIn(value: unknown): { linkType: 'Entry' | 'Asset'; id: string }[] {
  if (typeof value !== 'object' || value === null) return [];
  const { linkType, id } = 'sys' in value && isRecord(value.sys) ? value.sys : {};
  const isLink = (linkType === 'Entry' || linkType === 'Asset') && typeof id === 'string';
  return isLink ? [{ linkType, id }] : Object.values(value).flatMap(linksIn);
}

function matches({ pattern, flags }: Pattern, text: string): boolean {
  return new RegExp(pattern, flags ?? '').test(text);
}

function* breaches(field: Field, value: unknown, { entries }: Content): Iterable<ValueFlaw> {
  const checks = [
    ...(field.validations ?? []).map((rule) => [rule, value] as const),
    ...(field.items?.validations ?? []).flatMap((rule) =>
      [value].flat().map((item: unknown) => [rule, item] as const),
    ),
  ];
  for (const [rule, checked] of checks)
    for (const breach of valueBreaches(rule, checked, matches))
      yield { name: 'rule', breach, message: rule.message ?? undefined };

  const allowed = field.type === 'RichText' ? [] : allowedContentTypes(field);
  for (const { id: target } of allowed.length > 0 ? linksIn(value) : []) {
    const targetType = entries.get(target)?.sys.contentType.sys.id;
    if (targetType && !allowed.includes(targetType))
      yield { name: 'wrongType', target, targetType };
  }
}

export function contentFlaws(content: Content, config: SiteConfig): ContentFlaw[] {
  const [{ code: standard }, ...others] = config.locales;
  const holders = new Map<string, string>();

  function* valueFlaws(entry: StoredEntry, field: Field, locale: string): Iterable<ValueFlaw> {
    const type = entry.sys.contentType.sys.id;
    const valueOf = (id: string): unknown => entry.fields[id]?.[locale];
    const value = valueOf(field.id);
    if (isEmpty(value)) return;

    yield* breaches(field, value, content);
    const start = passedStart(config, { type, field: field.id }, valueOf);
    if (start !== undefined) yield { name: 'backwards', start };
    if (field.validations?.some(({ unique }) => unique)) {
      const key = JSON.stringify([type, field.id, locale, value]);
      const other = holders.get(key);
      if (other) yield { name: 'repeated', other };
      holders.set(key, entry.sys.id);
    }
    for (const { linkType, id } of linksIn(value)) {
      if (!content[linkType === 'Entry' ? 'entries' : 'assets'].has(id))
        yield { name: 'lostLink', linkType, target: id };
    }
  }

  function* flawsOf(entry: StoredEntry): Iterable<ContentFlaw> {
    const typeId = entry.sys.contentType.sys.id;
    const type = content.types.get(typeId);
    const { visibleLocales } = conventionalFields;
    const shownIn = others.filter(({ code }) =>
      isVisibleIn({ [visibleLocales]: entry.fields[visibleLocales]?.[standard] }, code),
    );

    for (const field of type ? deliveredFields(type) : []) {
      const place = { entryId: entry.sys.id, type: typeId, field: field.id, locale: standard };
      const values = entry.fields[field.id] ?? {};
      if (field.required && isEmpty(values[standard])) yield { ...place, name: 'required' };
      for (const locale of Object.keys(values))
        for (const flaw of valueFlaws(entry, field, locale)) yield { ...place, locale, ...flaw };

      if (!field.localized || isEmpty(values[standard])) continue;
      const isProse =
        ['Symbol', 'Text', 'RichText'].includes(field.type) &&
        !/^(https?:|\/)/.test(String(values[standard]));
      const isAddress = config.urlFields?.some((pattern) =>
        matchesField(pattern, typeId, field.id),
      );
      const locales = shownIn.filter(({ code }) => isEmpty(values[code])).map(({ code }) => code);
      const [locale] = locales;
      if (isProse && !isAddress && locale)
        yield { ...place, locale, name: 'untranslated', locales };
    }
  }

  return [...content.entries.values()].flatMap((entry) => [...flawsOf(entry)]);
}
