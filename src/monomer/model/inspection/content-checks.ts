// Published entries against their model, and against each other.
import { z } from 'zod';
import { isVisibleIn } from '../../engine/content/placement';
import {
  conventionalFields,
  matchesField,
  passedStart,
  type SiteConfig,
} from '../../engine/site-config';
import type { StoredEntry } from '../../engine/stored-entries';
import { allowedContentTypes, deliveredFields, type Field } from '../../shared/content-type';
import { isEmpty, valueBreaches, type Pattern } from '../../shared/values/rules';
import { type Finding, type Snapshot } from './snapshot';

const link = z.object({ sys: z.object({ linkType: z.enum(['Entry', 'Asset']), id: z.string() }) });

type Problem = Omit<Finding, 'entryId'>;

/** The links in a value, also those deep inside rich text. */
export function linksIn(value: unknown): z.infer<typeof link>['sys'][] {
  if (typeof value !== 'object' || value === null) return [];
  const own = 'sys' in value ? link.safeParse(value).data : undefined;
  return own ? [own.sys] : Object.values(value).flatMap(linksIn);
}

function matches({ pattern, flags }: Pattern, text: string): boolean {
  return new RegExp(pattern, flags ?? '').test(text);
}

function* breaches(field: Field, value: unknown, { entries }: Snapshot): Iterable<string> {
  const checks = [
    ...(field.validations ?? []).map((rule) => [rule, value] as const),
    ...(field.items?.validations ?? []).flatMap((rule) =>
      [value].flat().map((item: unknown) => [rule, item] as const),
    ),
  ];
  for (const [rule, checked] of checks)
    for (const { details } of valueBreaches(rule, checked, matches)) yield details;
  const allowed = field.type === 'RichText' ? [] : allowedContentTypes(field);
  for (const { id } of allowed.length > 0 ? linksIn(value) : []) {
    const type = entries.get(id)?.sys.contentType.sys.id;
    if (type && !allowed.includes(type)) yield `It links to ${id}, and may not link to a ${type}.`;
  }
}

export function checkContent(snapshot: Snapshot, config: SiteConfig): Finding[] {
  const [{ code: standard }, ...others] = config.locales;
  const holders = new Map<string, string>();

  function* valueProblems(
    entry: StoredEntry,
    field: Field,
    locale: string,
    value: unknown,
  ): Iterable<Problem> {
    const type = entry.sys.contentType.sys.id;
    const error = (check: Finding['check'], text: string): Problem => ({
      check,
      level: 'error',
      message: `${type}.${field.id} (${locale}): ${text}`,
    });
    for (const text of breaches(field, value, snapshot)) yield error('validation', text);
    const start = passedStart(
      config,
      { type, field: field.id },
      (id) => entry.fields[id]?.[locale],
    );
    if (start !== undefined)
      yield error('validation', `It must be at least ${JSON.stringify(start)}.`);
    if (field.validations?.some(({ unique }) => unique)) {
      const key = JSON.stringify([type, field.id, locale, value]);
      const other = holders.get(key);
      if (other) yield error('validation', `It must be unique, and ${other} has the same value.`);
      holders.set(key, entry.sys.id);
    }
    for (const { linkType, id } of linksIn(value)) {
      if (!snapshot[linkType === 'Entry' ? 'entries' : 'assets'].has(id))
        yield error('links', `${linkType} ${id} is missing or not published.`);
    }
  }

  function* problems(entry: StoredEntry): Iterable<Problem> {
    const typeId = entry.sys.contentType.sys.id;
    const type = snapshot.types.get(typeId);
    const { visibleLocales } = conventionalFields;
    const shownIn = others.filter(({ code }) =>
      isVisibleIn({ [visibleLocales]: entry.fields[visibleLocales]?.[standard] }, code),
    );
    const untranslated: string[] = [];
    for (const field of type ? deliveredFields(type) : []) {
      const values = entry.fields[field.id] ?? {};
      if (field.required && isEmpty(values[standard]))
        yield {
          check: 'validation',
          level: 'error',
          message: `${typeId}.${field.id} is required, and empty.`,
        };
      for (const [locale, value] of Object.entries(values))
        if (!isEmpty(value)) yield* valueProblems(entry, field, locale, value);

      const isProse =
        ['Symbol', 'Text', 'RichText'].includes(field.type) &&
        !/^(https?:|\/)/.test(String(values[standard]));
      const isAddress = config.urlFields?.some((pattern) =>
        matchesField(pattern, typeId, field.id),
      );
      const lacking = shownIn.filter(({ code }) => isEmpty(values[code])).map(({ code }) => code);
      if (
        field.localized &&
        isProse &&
        !isAddress &&
        !isEmpty(values[standard]) &&
        lacking.length > 0
      )
        untranslated.push(`${field.id} (${lacking.join(', ')})`);
    }
    if (untranslated.length > 0)
      yield {
        check: 'translations',
        level: 'warning',
        message: `${typeId} lacks ${untranslated.join(', ')}.`,
      };
  }

  return [...snapshot.entries.values()].flatMap((entry) =>
    [...problems(entry)].map((problem) => ({ ...problem, entryId: entry.sys.id })),
  );
}
