// A catalogue of any size in the export format. The same seed always gives the same one.
import { casCheckDigit } from '../../src/features/catalogue/identifiers';
import config from '../../src/site.config';

export interface Size {
  products: number;
  documents: number;
}

const termCounts = {
  businessUnit: 3,
  segment: 8,
  subsegment: 24,
  productClass: 30,
  benefit: 40,
  typeOfApplication: 6,
  galenicalForm: 12,
  certificationsAndStandards: 10,
};

const syllables = 'ba ce cro di fen gli hi lá ma me ní no pa qui ro sor su ta tri xa zo'.split(' ');
const vocabularySize = 5000;
const formulationEvery = 6;
const publishedAt = '2026-01-01T00:00:00.000Z';

export function skuOf(index: number): string {
  return `GEN${String(index).padStart(7, '0')}`;
}

export function casOf(index: number): string {
  const start = `${10_000 + index}-${String(index % 97).padStart(2, '0')}-`;
  return start + casCheckDigit(`${start}0`);
}

export class Dice {
  constructor(private state: number) {}

  /** From 0 up to, and without, `limit`. */
  below(limit: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  /** As in real prose, a few words are very common. */
  word(): string {
    const rank = this.below(this.below(vocabularySize) + 1) + syllables.length ** 2;
    return [...rank.toString(syllables.length)]
      .map((digit) => syllables[parseInt(digit, syllables.length)])
      .join('');
  }

  words(count: number): string {
    return Array.from({ length: count }, () => this.word()).join(' ');
  }
}

function link(id: string, linkType = 'Entry'): object {
  return { sys: { type: 'Link', linkType, id } };
}

function isTranslator(value: unknown): value is (locale: string) => unknown {
  return typeof value === 'function';
}

/** A function is called once for each language; any other value is the default language's. */
function entry(type: string, id: string, fields: Record<string, unknown>): object {
  const byLocale = (value: unknown): object =>
    isTranslator(value)
      ? Object.fromEntries(config.locales.map(({ code }) => [code, value(code)]))
      : { [config.locales[0].code]: value };
  const versions = { version: 2, publishedVersion: 1, publishedAt };
  return {
    sys: { type: 'Entry', id, contentType: link(type, 'ContentType'), ...versions },
    fields: Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, byLocale(value)]),
    ),
  };
}

function* terms(dice: Dice): Iterable<object> {
  for (const [kind, count] of Object.entries(termCounts)) {
    for (let order = 0; order < count; order++) {
      const key = `gen-${kind}-${order}`;
      yield entry('taxonomyTerm', key, { kind, key, order, name: () => dice.words(2) });
    }
  }
}

function termLists(dice: Dice): Record<string, object[]> {
  const lists = Object.entries(termCounts).map(([kind, count]) => {
    const ids = Array.from({ length: 1 + dice.below(2) }, () => `gen-${kind}-${dice.below(count)}`);
    return [kind, [...new Set(ids)].map((id) => link(id))] as const;
  });
  return Object.fromEntries(lists);
}

function* product(index: number, dice: Dice): Iterable<object> {
  const id = `gen-product-${index}`;
  const isFormulation = index % formulationEvery === formulationEvery - 1;
  const lines = isFormulation ? ['A', 'B', 'C'] : [];
  for (const phase of lines) {
    const used = dice.below(index / formulationEvery) * formulationEvery;
    yield entry('ingredientLine', `${id}-${phase}`, {
      phase,
      product: link(`gen-product-${used}`),
    });
  }
  const name = `${dice.word()} ${dice.below(1000)}`;
  yield entry('product', id, {
    productType: isFormulation ? 'Formulation' : 'Product',
    productName: () => name,
    sku: skuOf(index),
    casNumber: casOf(index),
    inciName: dice.words(3),
    pHMin: 3 + dice.below(3),
    pHMax: 7 + dice.below(4),
    slogan: () => dice.words(6),
    description: () => dice.words(25),
    ingredients: lines.map((phase) => link(`${id}-${phase}`)),
    ...termLists(dice),
  });
}

/** Terms, products, formulations with their lines, and documents, all published. */
export function generateCatalogue({ products, documents }: Size, seed = 1): { entries: object[] } {
  const dice = new Dice(seed);
  const entries = [...terms(dice)];
  for (let index = 0; index < products; index++) entries.push(...product(index, dice));
  for (let index = 0; index < documents; index++) {
    const fields = {
      name: () => dice.words(4),
      category: 'Product',
      type: 'technical',
      kind: ['TDS', 'SDS', 'CoA'][index % 3],
      ...(products > 0 && { product: link(`gen-product-${dice.below(products)}`) }),
    };
    entries.push(entry('document', `gen-document-${index}`, fields));
  }
  return { entries };
}
