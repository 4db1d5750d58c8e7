import { parseRange } from '../../../src/features/catalogue/ranges';
import { product, type DemoEntry, type Translated } from '../writing';
import { origins, physicalForms, solubilities } from './properties';
import { structure } from './structure';
import {
  application,
  benefit,
  markets,
  productClass,
  standard,
  type KeyOf,
  type subsegment,
} from './terms';

type Subsegment = KeyOf<typeof subsegment>;

export interface IngredientSpec {
  /** Its SKU is QM and this number, in six digits. */
  number: number;
  name: string;
  inci: string;
  cas: string;
  dcb?: string;
  smiles: string;
  slogan: Translated;
  description: Translated;
  chemistry: Translated;
  pH?: string;
  use: string;
  traits: [keyof typeof physicalForms, keyof typeof solubilities, keyof typeof origins];
  months?: number;
  serves: Subsegment[];
  benefits: KeyOf<typeof benefit>[];
  standards: KeyOf<typeof standard>[];
}

export interface Ingredient extends IngredientSpec {
  sku: string;
  entry: DemoEntry<'product'>;
}

const applications: Partial<Record<Subsegment, KeyOf<typeof application>>> = {
  cleansers: 'rinse-off',
  bath: 'rinse-off',
  shampoos: 'rinse-off',
  conditioners: 'rinse-off',
  colour: 'rinse-off',
  animals: 'rinse-off',
  oral: 'ingested',
  supplements: 'ingested',
  clothing: 'household',
  surfaces: 'household',
  dishes: 'household',
};

export function applicationsOf(serves: readonly Subsegment[]): DemoEntry<'taxonomyTerm'>[] {
  return [...new Set(serves.map((key) => applications[key] ?? 'leave-on'))].map(application);
}

export function pHFields(written = ''): { pHMin?: number; pHMax?: number } {
  const range = parseRange(written, 'pHRange');
  return range ? { pHMin: range.min, pHMax: range.max } : {};
}

/** Writes the products of one class. */
export function range(kind: KeyOf<typeof productClass>): (spec: IngredientSpec) => Ingredient {
  return (spec) => {
    const sku = `QM${String(spec.number).padStart(6, '0')}`;
    const id = sku.toLowerCase();
    const [form, solubility, origin] = spec.traits;
    const use = parseRange(spec.use, 'useLevel');
    const isLiquid = ['liquid', 'viscous', 'solution'].includes(form);
    const entry = product(`product-${id}`, {
      productType: 'Product',
      productName: spec.name,
      sku,
      slogan: spec.slogan,
      description: spec.description,
      productImage: structure(id, spec.name, spec.smiles, spec.number),
      inciName: spec.inci,
      casNumber: spec.cas,
      ...(spec.dcb && { dcb: spec.dcb }),
      chemicalDescription: spec.chemistry,
      ...pHFields(spec.pH),
      useLevelMin: use?.min,
      useLevelMax: use?.max,
      solubility: solubilities[solubility],
      physicalForm: physicalForms[form],
      origin: origins[origin],
      shelfLifeMonths: spec.months ?? 24,
      sampleUnits: isLiquid ? ['Unit', 'Kilo'] : ['Unit', 'Gram', 'Kilo'],
      ...markets(spec.serves),
      productClass: [productClass(kind)],
      benefit: spec.benefits.map(benefit),
      typeOfApplication: applicationsOf(spec.serves),
      certificationsAndStandards: spec.standards.map(standard),
    });
    return { ...spec, sku, entry };
  };
}
