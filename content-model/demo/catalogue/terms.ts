import type { TaxonomyTermEntry } from '../../../codegen/generated/model';
import { t, term, type DemoEntry, type Translated } from '../writing';

export type Term = DemoEntry<'taxonomyTerm'>;

interface TermSpec {
  name: Translated;
  parent?: Term;
  interests?: string[];
}

/** Each term's parent, so that a product need only name its subsegments. */
export const parents = new Map<Term, Term>();

/** The terms of one kind, in order. Asking for a key gives its entry. */
function terms<Key extends string>(
  kind: NonNullable<TaxonomyTermEntry['kind']>,
  specs: Record<Key, TermSpec>,
): (key: Key) => Term {
  const entries = new Map(
    Object.entries<TermSpec>(specs).map(([key, spec], order) => {
      const entry = term(`${kind}-${key}`, { kind, key, order, ...spec });
      if (spec.parent) parents.set(entry, spec.parent);
      return [key, entry];
    }),
  );
  return (key) => {
    const entry = entries.get(key);
    if (!entry) throw new Error(`No ${kind} has the key ${key}.`);
    return entry;
  };
}

function named(portuguese: string, spanish: string, english: string): TermSpec {
  return { name: t(portuguese, spanish, english) };
}

function under(parent: Term, spec: TermSpec, ...interests: string[]): TermSpec {
  return { ...spec, parent, interests };
}

export const businessUnit = terms('businessUnit', {
  'personal-care': named('Cuidados pessoais', 'Cuidado personal', 'Personal Care'),
  'life-sciences': named('Ciências da vida', 'Ciencias de la vida', 'Life Sciences'),
  'home-care': named('Cuidados com a casa', 'Cuidado del hogar', 'Home Care'),
});

const personal = businessUnit('personal-care');
const life = businessUnit('life-sciences');

export const segment = terms('segment', {
  'skin-care': under(
    personal,
    named('Cuidados com a pele', 'Cuidado de la piel', 'Skin care'),
    'Skin_Care',
  ),
  'hair-care': under(
    personal,
    named('Cuidados com o cabelo', 'Cuidado del cabello', 'Hair care'),
    'Hair_Care',
  ),
  preservatives: under(
    personal,
    named(
      'Conservantes e antimicrobianos',
      'Conservantes y antimicrobianos',
      'Preservatives and antimicrobials',
    ),
    'Antimicrobial_and_Preservative',
  ),
  excipients: under(
    life,
    named('Excipientes farmacêuticos', 'Excipientes farmacéuticos', 'Pharmaceutical excipients'),
    'Pharma',
    'Dosage_Forms',
  ),
  nutrients: under(
    life,
    named('Nutrientes e ativos', 'Nutrientes y activos', 'Nutrients and actives'),
    'Nutraceutical',
  ),
  'pet-care': under(
    life,
    named('Cuidados com animais', 'Cuidado de mascotas', 'Pet care'),
    'Pet_Care',
    'Vet',
  ),
  laundry: under(
    businessUnit('home-care'),
    named('Lavanderia e limpeza', 'Lavandería y limpieza', 'Laundry and cleaning'),
    'Laundry',
  ),
});

const skin = segment('skin-care');
const hair = segment('hair-care');
const laundry = segment('laundry');

export const subsegment = terms('subsegment', {
  face: under(skin, named('Rosto', 'Rostro', 'Face care')),
  body: under(skin, named('Corpo', 'Cuerpo', 'Body care')),
  eyes: under(skin, named('Área dos olhos', 'Contorno de ojos', 'Eye care')),
  lips: under(skin, named('Lábios', 'Labios', 'Lip care')),
  cleansers: under(
    skin,
    named('Limpeza facial', 'Limpieza facial', 'Facial cleansers'),
    'Men_s_Grooming',
  ),
  bath: under(skin, named('Banho e sabonetes', 'Baño y jabones', 'Bath and soaps')),
  children: under(skin, named('Infantil', 'Infantil', 'Childcare'), 'Baby_and_Children'),
  sun: under(skin, named('Proteção solar', 'Protección solar', 'Sun protection'), 'Sun_Care'),
  'make-up': under(skin, named('Maquiagem', 'Maquillaje', 'Make-up'), 'Make_up'),
  deodorants: under(skin, named('Desodorantes', 'Desodorantes', 'Deodorants'), 'Deodorants'),
  shampoos: under(hair, named('Xampus', 'Champús', 'Shampoos')),
  conditioners: under(hair, named('Condicionadores', 'Acondicionadores', 'Conditioners')),
  scalp: under(hair, named('Couro cabeludo', 'Cuero cabelludo', 'Scalp care')),
  styling: under(hair, named('Finalizadores', 'Peinado', 'Hairstyles')),
  colour: under(hair, named('Coloração', 'Coloración', 'Hair color')),
  protection: under(
    segment('preservatives'),
    named('Proteção da fórmula', 'Protección de la fórmula', 'Formula protection'),
  ),
  oral: under(segment('excipients'), named('Via oral', 'Vía oral', 'Oral'), 'Oral_Care'),
  topical: under(segment('excipients'), named('Via tópica', 'Vía tópica', 'Topical')),
  supplements: under(segment('nutrients'), named('Suplementos', 'Suplementos', 'Supplements')),
  animals: under(
    segment('pet-care'),
    named('Higiene e beleza animal', 'Higiene y belleza animal', 'Animal hygiene and beauty'),
  ),
  clothing: under(laundry, named('Roupas', 'Ropa', 'Clothing care')),
  surfaces: under(
    laundry,
    named('Superfícies', 'Superficies', 'Surface cleaning'),
    'Surface_Care',
    'Toilet_Care',
  ),
  dishes: under(laundry, named('Lava-louças', 'Lavavajillas', 'Dishwashing'), 'Dish_Washing'),
});

export const productClass = terms('productClass', {
  emulsifier: named('Emulsionante', 'Emulsionante', 'Emulsifier'),
  emollient: named('Emoliente', 'Emoliente', 'Emollient'),
  lipid: named('Óleo, manteiga ou cera', 'Aceite, manteca o cera', 'Oil, butter or wax'),
  surfactant: named('Tensoativo', 'Tensioactivo', 'Surfactant'),
  conditioner: named('Condicionante', 'Acondicionador', 'Conditioning agent'),
  preservative: named('Conservante', 'Conservante', 'Preservative'),
  thickener: named('Espessante', 'Espesante', 'Thickener'),
  humectant: named('Umectante', 'Humectante', 'Humectant'),
  active: named('Ativo', 'Activo', 'Active'),
  filter: named('Filtro UV', 'Filtro UV', 'UV filter'),
  excipient: named('Excipiente', 'Excipiente', 'Excipient'),
  chelator: named('Quelante', 'Quelante', 'Chelating agent'),
  nutrient: named('Nutriente', 'Nutriente', 'Nutrient'),
});

export const benefit = terms('benefit', {
  hydration: named('Hidratante', 'Hidratante', 'Moisturising'),
  feel: named('Toque leve', 'Tacto ligero', 'Light feel'),
  texture: named('Corpo e textura', 'Cuerpo y textura', 'Body and texture'),
  stability: named('Estabilidade', 'Estabilidad', 'Stability'),
  cold: named('Processo a frio', 'Proceso en frío', 'Cold processing'),
  mildness: named('Limpeza suave', 'Limpieza suave', 'Mild cleansing'),
  degreasing: named('Desengordurante', 'Desengrasante', 'Degreasing'),
  combing: named('Penteabilidade', 'Peinabilidad', 'Easy combing'),
  microbial: named('Controle microbiano', 'Control microbiano', 'Microbial control'),
  soothing: named('Calmante', 'Calmante', 'Soothing'),
  tone: named('Tom uniforme', 'Tono uniforme', 'Even tone'),
  antioxidant: named('Antioxidante', 'Antioxidante', 'Antioxidant'),
  uv: named('Fotoproteção', 'Fotoprotección', 'UV protection'),
  tableting: named('Compressibilidade', 'Compresibilidad', 'Compressibility'),
  nutrition: named('Nutrição', 'Nutrición', 'Nutrition'),
});

export const application = terms('typeOfApplication', {
  'leave-on': named('Sem enxágue', 'Sin enjuague', 'Leave-on'),
  'rinse-off': named('Com enxágue', 'Con enjuague', 'Rinse-off'),
  ingested: named('Uso oral', 'Uso oral', 'Oral use'),
  household: named('Uso doméstico', 'Uso doméstico', 'Household use'),
});

export const galenicalForm = terms('galenicalForm', {
  emulsion: named('Emulsão', 'Emulsión', 'Emulsion'),
  gel: named('Gel', 'Gel', 'Gel'),
  solution: named('Solução', 'Solución', 'Solution'),
  stick: named('Barra ou bastão', 'Barra', 'Bar or stick'),
  tablet: named('Comprimido', 'Tableta', 'Tablet'),
});

export const standard = terms('certificationsAndStandards', {
  cosmos: named('COSMOS', 'COSMOS', 'COSMOS'),
  vegan: named('Vegano', 'Vegano', 'Vegan'),
  rspo: named('RSPO', 'RSPO', 'RSPO'),
  halal: named('Halal', 'Halal', 'Halal'),
  kosher: named('Kosher', 'Kosher', 'Kosher'),
  usp: named('USP-NF', 'USP-NF', 'USP-NF'),
  'ph-eur': named('Ph. Eur.', 'Ph. Eur.', 'Ph. Eur.'),
});

export type KeyOf<Terms> = Terms extends (key: infer Key) => Term ? Key : never;

/** The market fields of a product or document that serves these subsegments. */
export function markets(
  keys: readonly KeyOf<typeof subsegment>[],
): Record<'businessUnit' | 'segment' | 'subsegment', Term[]> {
  const above = (lower: Term[]): Term[] => [
    ...new Set(lower.flatMap((it) => parents.get(it) ?? [])),
  ];
  const own = keys.map(subsegment);
  return { subsegment: own, segment: above(own), businessUnit: above(above(own)) };
}
