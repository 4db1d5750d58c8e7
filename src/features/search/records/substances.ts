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

/** By INCI name, what formulators call a substance. */
const commonNames: [RegExp, string][] = [
  [/\bretin(ol|yl)/i, 'Vitamin A'],
  [/\bniacin/i, 'Vitamin B3'],
  [/\bpanthen(ol|yl)/i, 'Vitamin B5'],
  [/\bpyridoxin/i, 'Vitamin B6'],
  [/\bbiotin/i, 'Vitamin B7'],
  [/\bascorb/i, 'Vitamin C'],
  [/\bcholecalciferol/i, 'Vitamin D3'],
  [/\btocopher/i, 'Vitamin E'],
  [/^tocopherol$/i, 'Alpha-Tocopherol'],
  [/^glycerin$/i, 'Glycerol'],
  [/^butyrospermum parkii (\(shea\) )?butter$/i, 'Shea Butter'],
  [/^ricinus communis (\(castor\) )?seed oil$/i, 'Castor Oil'],
  [/^copernicia cerifera (cera|\(carnauba\) wax)$/i, 'Carnauba Wax'],
  [/^butyl methoxydibenzoylmethane$/i, 'Avobenzone'],
  [/^pvp$/i, 'Povidone'],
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

/** Its INCI names, its Brazilian name, and its common ones. */
export function substanceNames({ inciName, dcb }: Identified): string[] {
  const common = commonNames.filter(([pattern]) => pattern.test(inciName ?? ''));
  return [
    ...inciNames(text(inciName)),
    ...[text(dcb) ?? []].flat(),
    ...common.map(([, name]) => name),
  ];
}

export function isBlend({ inciName }: Identified): boolean {
  return inciNames(text(inciName)).filter((name) => !/^(aqua|water)\b/i.test(name)).length > 1;
}
