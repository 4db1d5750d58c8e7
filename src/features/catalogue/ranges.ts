// A product's pH and use level, each of which is two numbers.

/** By the field that held the range as text, which still has what could not be read as one. */
export const rangeFields = {
  pHRange: { min: 'pHMin', max: 'pHMax', most: 14, unit: '' },
  useLevel: { min: 'useLevelMin', max: 'useLevelMax', most: 100, unit: '%' },
} as const;

export type RangeName = keyof typeof rangeFields;

/** An end may be open. */
export interface Range {
  min?: number;
  max?: number;
}

type Ranged<Name extends RangeName> = Partial<
  Record<Name, string> & Record<(typeof rangeFields)[Name]['min' | 'max'], number>
>;

export function isRangeName(name: string): name is RangeName {
  return Object.hasOwn(rangeFields, name);
}

const number = String.raw`(\d+(?:[.,]\d+)?|[.,]\d+)`;
const forms: [RegExp, (one: number, other: number) => Range][] = [
  [RegExp(`^${number}$`), (only) => ({ min: only, max: only })],
  [
    RegExp(
      `^(?:de|from|entre|between)?${number}(?:\\p{Pd}|[−~]|a|à|até|to|hasta|e|y|and)${number}$`,
      'u',
    ),
    (min, max) => ({ min, max }),
  ],
  [
    RegExp(`^${number}(?:±|\\+/-)${number}$`),
    (middle, by) => ({ min: +(middle - by).toFixed(6), max: +(middle + by).toFixed(6) }),
  ],
  [RegExp(`^(?:<=?|≤|até|hasta|upto|m[aá]x(?:imo|imum)?\\.?)${number}$`), (max) => ({ max })],
  [RegExp(`^(?:>=?|≥|desde|from|apartirde|m[ií]n(?:imo|imum)?\\.?)${number}$`), (min) => ({ min })],
];

/** Nothing if it is no range on that scale, or runs backwards. */
export function parseRange(typed: string, name: RangeName): Range | undefined {
  if (/\d\s+\d/.test(typed)) return undefined;
  const label = name === 'pHRange' ? /^ph:?/ : /%(\(?[wpm]\/[wpm]\)?)?/g;
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace(label, '');
  for (const [form, make] of forms) {
    const [, ...written] = form.exec(text) ?? [];
    const [one, other = NaN] = written.map((each) => Number(each.replace(',', '.')));
    if (one === undefined) continue;
    const range = make(one, other);
    const { most } = rangeFields[name];
    const { min = 0, max = most } = range;
    return min >= 0 && min <= max && max <= most ? range : undefined;
  }
  return undefined;
}

export function rangeOf<Name extends RangeName>(
  product: NoInfer<Ranged<Name>>,
  name: Name,
): Range | undefined {
  const values: Partial<Record<string, unknown>> = product;
  const [min, max] = [values[rangeFields[name].min], values[rangeFields[name].max]].map((value) =>
    typeof value === 'number' ? value : undefined,
  );
  if (min !== undefined || max !== undefined) return { min, max };
  const text = values[name];
  return typeof text === 'string' ? parseRange(text, name) : undefined;
}

/** As a page shows it, and as an import reads it back. */
export function formatRange({ min, max }: Range, name: RangeName, decimalMark = '.'): string {
  const ends = [...new Set([min, max])].filter((end) => end !== undefined);
  const open = min === undefined ? '≤ ' : max === undefined ? '≥ ' : '';
  return open + ends.join('–').replaceAll('.', decimalMark) + rangeFields[name].unit;
}
