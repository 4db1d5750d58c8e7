import { contentLimits } from '../../../shared/content-limits';
import type { ContentType, Field } from '../../../shared/content-type';
import { repeatedIn } from '../../../shared/values/json';
import { valueProblems } from '../../../shared/values/shape';
import type { Path, Problem } from '../errors';
import type { Locale } from '../resources';
import { isValidPattern } from './patterns';

/** Each entry is a fault, where its first value is true. */
export type Findings = [isFaulty: boolean, name: string, path: Path, details: string][];

export function problemsIn(findings: Findings): Problem[] {
  return findings.flatMap(([isFaulty, name, path, details]) =>
    isFaulty ? { name, path, details } : [],
  );
}

function fieldProblems(field: Field, path: Path): Problem[] {
  const link = field.type === 'Array' ? field.items : field;
  return problemsIn([
    [
      !/^[a-z]\w{0,63}$/i.test(field.id),
      'regexp',
      [...path, 'id'],
      `The id "${field.id}" must start with a letter, and have at most 64 letters, digits or _.`,
    ],
    [!link, 'required', [...path, 'items'], `The list "${field.id}" must say what its items are.`],
    [
      link?.type === 'Link' && !link.linkType,
      'required',
      [...path, 'linkType'],
      `The link "${field.id}" must have a linkType.`,
    ],
  ]);
}

/** What would keep a content type from working at all. */
export function structureProblems({ fields }: ContentType): Problem[] {
  return [
    ...fields.flatMap((field, index) => fieldProblems(field, ['fields', index])),
    ...repeatedIn(fields.map(({ id }) => id)).map((id) => ({
      name: 'uniqueFieldIds',
      path: ['fields'],
      details: `Two fields have the id "${id}".`,
    })),
  ];
}

function settingProblems(field: Field, path: Path): Problem[] {
  const rules = [...(field.validations ?? []), ...(field.items?.validations ?? [])];
  const patterns = rules.flatMap(({ regexp, prohibitRegexp }) => regexp ?? prohibitRegexp ?? []);
  return [
    ...patterns
      .filter((pattern) => !isValidPattern(pattern))
      .map(({ pattern }) => ({
        name: 'regexp',
        path: [...path, 'validations'],
        details: `/${pattern}/ is no regular expression.`,
      })),
    ...Object.entries(field.defaultValue ?? {}).flatMap(([locale, value]) =>
      valueProblems(field, value, [...path, 'defaultValue', locale]),
    ),
  ];
}

/** All that saving a content type checks. */
export function contentTypeProblems(type: ContentType): Problem[] {
  const { fields, displayField } = type;
  const display = fields.find(({ id }) => id === displayField);
  const max = contentLimits.fieldsPerType;
  return [
    ...structureProblems(type),
    ...fields.flatMap((field, index) => settingProblems(field, ['fields', index])),
    ...problemsIn([
      [type.name.trim() === '', 'required', ['name'], 'A content type needs a name.'],
      [fields.length > max, 'size', ['fields'], `A content type may have ${max} fields.`],
      [
        Boolean(displayField) && display?.type !== 'Symbol' && display?.type !== 'Text',
        'type',
        ['displayField'],
        `"${displayField}" is no Symbol or Text field of this content type.`,
      ],
    ]),
  ];
}

/** Checks an environment's locales as a whole. */
export function localeProblems(locales: readonly Locale[]): Problem[] {
  const fallbacks = new Map(locales.map(({ code, fallbackCode }) => [code, fallbackCode]));
  const leadsBack = (code: string): boolean => {
    const reached = new Set([fallbacks.get(code)]);
    for (const each of reached) reached.add(fallbacks.get(each ?? ''));
    return reached.has(code);
  };
  const defaults = locales.filter((locale) => locale.default);
  return problemsIn([
    [defaults.length !== 1, 'default', ['default'], 'Exactly one locale must be the default.'],
    ...repeatedIn(locales.map(({ code }) => code)).map((code): Findings[number] => [
      true,
      'taken',
      ['code'],
      `Two locales have the code "${code}".`,
    ]),
    ...locales.flatMap(({ code, fallbackCode }): Findings => {
      const isUnknown = fallbackCode !== null && !fallbacks.has(fallbackCode);
      const path = ['fallbackCode'];
      return [
        [
          isUnknown,
          'unknown',
          path,
          `${code} falls back to "${fallbackCode}", which is no locale.`,
        ],
        [leadsBack(code), 'cycle', path, `The fallbacks of ${code} lead back to it.`],
      ];
    }),
  ]);
}
