import { BLOCKS } from '@contentful/rich-text-types';
import type { ArtworkName } from '../../../src/features/artwork/artwork';
import {
  bullets,
  ingredientLine,
  picture,
  product,
  prose,
  t,
  type DemoEntry,
  type Translated,
} from '../writing';
import { applicationsOf, pHFields, type Ingredient } from './ingredient';
import { benefit, galenicalForm, markets, type KeyOf, type subsegment } from './terms';

const roles = {
  solvent: t('Solvente', 'Solvente', 'Solvent'),
  emulsifier: t('Emulsionante', 'Emulsionante', 'Emulsifier'),
  emollient: t('Emoliente', 'Emoliente', 'Emollient'),
  surfactant: t('Tensoativo', 'Tensioactivo', 'Surfactant'),
  conditioner: t('Condicionante', 'Acondicionador', 'Conditioning agent'),
  preservative: t('Conservante', 'Conservante', 'Preservative'),
  thickener: t('Espessante', 'Espesante', 'Thickener'),
  structure: t('Agente de consistência', 'Agente de consistencia', 'Consistency agent'),
  humectant: t('Umectante', 'Humectante', 'Humectant'),
  active: t('Ativo', 'Activo', 'Active'),
  antioxidant: t('Antioxidante', 'Antioxidante', 'Antioxidant'),
  filter: t('Filtro UV', 'Filtro UV', 'UV filter'),
  chelator: t('Quelante', 'Quelante', 'Chelating agent'),
  pH: t('Ajuste de pH', 'Ajuste de pH', 'pH adjuster'),
  filler: t('Diluente', 'Diluyente', 'Filler'),
  lubricant: t('Lubrificante', 'Lubricante', 'Lubricant'),
  film: t('Formador de filme', 'Formador de película', 'Film former'),
};

/** An ingredient that Quimora does not sell. */
export interface Commodity {
  label: Translated;
  inci: string;
}

export const water: Commodity = {
  label: t('Água purificada', 'Agua purificada', 'Purified water'),
  inci: 'Aqua',
};

export type Line = [phase: string, Ingredient | Commodity, percent: number, keyof typeof roles];

interface RecipeSpec {
  number: number;
  name: Translated;
  slogan: Translated;
  picture: ArtworkName;
  form: KeyOf<typeof galenicalForm>;
  pH?: string;
  serves: KeyOf<typeof subsegment>[];
  benefits: KeyOf<typeof benefit>[];
  lines: Line[];
  steps: Translated[];
}

export interface Recipe extends RecipeSpec {
  code: string;
  entry: DemoEntry<'product'>;
}

const description = t(
  'Fórmula de partida do nosso laboratório de aplicação. Confirme a estabilidade e a conservação na sua embalagem antes de produzir.',
  'Fórmula de partida de nuestro laboratorio de aplicación. Confirme la estabilidad y la conservación en su envase antes de producir.',
  'A starting formula from our application laboratory. Confirm its stability and preservation in your own pack before you produce it.',
);

export function recipe(spec: RecipeSpec): Recipe {
  const code = `QF-${spec.number}`;
  const id = `formulation-${spec.number}`;
  const lines = spec.lines.map(([phase, used, percent, role], index) =>
    ingredientLine(`${id}-line-${index + 1}`, {
      phase,
      percent,
      function: roles[role],
      ...('entry' in used ? { product: used.entry } : { name: used.label, inciName: used.inci }),
    }),
  );
  const steps = bullets(...spec.steps).map(
    (list) => ({ ...list, nodeType: BLOCKS.OL_LIST }) as const,
  );
  const entry = product(id, {
    productType: 'Formulation',
    productName: spec.name,
    formulationCode: code,
    slogan: spec.slogan,
    description,
    productImage: picture(spec.picture),
    ...pHFields(spec.pH),
    ingredients: lines,
    procedure: prose(steps),
    ...markets(spec.serves),
    benefit: spec.benefits.map(benefit),
    typeOfApplication: applicationsOf(spec.serves),
    galenicalForm: [galenicalForm(spec.form)],
  });
  return { ...spec, code, entry };
}
