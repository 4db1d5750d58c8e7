// The names and codes by which a product is known.
import { casNumbers, inciNames, normalCas } from '../../catalogue/identifiers';
import { text } from './texts';

interface Identified {
  sku?: string;
  formulationCode?: string;
  inciName?: string;
  casNumber?: string;
  dcb?: string;
}

const vitamins: [RegExp, string][] = [
  [/\bretin(ol|yl)/i, 'A'],
  [/\bniacin/i, 'B3'],
  [/\bpanthen(ol|yl)/i, 'B5'],
  [/\bpyridoxin/i, 'B6'],
  [/\bbiotin/i, 'B7'],
  [/\bascorb/i, 'C'],
  [/\bcholecalciferol/i, 'D3'],
  [/\btocopher/i, 'E'],
];

/** Each number with its hyphens and without, since Algolia does not join them itself. */
export function casForms({ casNumber }: Identified): string[] {
  return casNumbers(text(casNumber)).flatMap((written) => {
    const cas = normalCas(written);
    return cas ? [cas, cas.replaceAll('-', '')] : written;
  });
}

export function codesOf({ sku, formulationCode }: Identified): string[] {
  return [sku, formulationCode].flatMap((code) => text(code) ?? []);
}

/** Its INCI names, its Brazilian name, and the vitamins that formulators know it as. */
export function substanceNames({ inciName, dcb }: Identified): string[] {
  const common = vitamins.filter(([pattern]) => pattern.test(inciName ?? ''));
  return [
    ...inciNames(text(inciName)),
    ...[text(dcb) ?? []].flat(),
    ...common.map(([, letter]) => `Vitamin ${letter}`),
  ];
}

export function isBlend({ inciName }: Identified): boolean {
  return inciNames(text(inciName)).filter((name) => !/^(aqua|water)\b/i.test(name)).length > 1;
}
