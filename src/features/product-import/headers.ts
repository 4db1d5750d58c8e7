// Which field and language a column's header names.
import { fold } from 'monomer/shared';
import type { Locale } from '../../messages';
import { factLabels } from '../catalogue/product-facts';
import { importLimits } from './limits';
import type { Cell } from './sheet';

/** The fields that a sheet may set, in the order of an export, with the other names of each. */
const synonyms = {
  sku: 'code, product code, item code, código do produto, código del producto, cód',
  productName:
    'name, product, commercial name, trade name, nombre, producto, nombre del producto, nombre comercial',
  productType: 'type, tipo, tipo de produto, tipo de producto',
  slug: '',
  slogan: 'eslogan, tagline',
  description: 'descripción',
  inciName: 'inci',
  casNumber: 'cas, cas no, cas nº, cas rn, nº cas, n cas, nro cas',
  dcb: 'denominação comum brasileira',
  chemicalDescription: '',
  formulationCode: 'código da formulação, código de formulación, código de la formulación',
  pHRange: 'ph, intervalo de ph',
  useLevel: 'dosage, nível de uso, dosagem, concentração de uso, nivel de uso, dosis',
  solubility: '',
  physicalForm: 'appearance',
  origin: '',
  shelfLifeMonths: 'prazo de validade, validez, caducidad',
  sampleUnits: 'unidades de amostra, unidades de muestra',
  businessUnit: 'unidades de negócio',
  segment: 'segmento',
  subsegment: 'subsegments, subsegmento, subsegmentos',
  productClass: 'class, classe, clase, classe do produto, classe de produto, clase de producto',
  benefit: 'benefício',
  typeOfApplication: 'application, aplicação, aplicación, tipo de aplicação, tipo de aplicación',
  galenicalForm: '',
  certificationsAndStandards: 'certifications, certificações, certificaciones',
};

export type ImportField = keyof typeof synonyms;

/** The fields that are translated, with the Portuguese names that are not their labels. */
const portugueseNames: Partial<Record<ImportField, string[]>> = {
  productName: ['nome', 'produto', 'nome do produto', 'nome comercial'],
  slug: [],
  slogan: ['lema'],
  description: ['descrição'],
  chemicalDescription: [],
  solubility: [],
  physicalForm: ['aspecto'],
  origin: [],
};

export function isTranslated(field: ImportField): boolean {
  return field in portugueseNames;
}

export const importFields = Object.keys(synonyms).filter(
  (name): name is ImportField => name in synonyms,
);

const languages: [RegExp, Locale][] = [
  [/^(pt|ptbr|ptpt|br|por|portugues|portuguese|portuguesbrasil)$/, 'pt-BR'],
  [/^(es|es(es|co|mx|ar|419)|esp|espanol|espanhol|spanish)$/, 'es'],
  [/^(en|en(us|gb)|eng|ingles|english)$/, 'en'],
];

/** Text without case, accents, spaces or punctuation. */
export function plain(text: string): string {
  return fold(text.normalize('NFKC').replace(/[º°]/g, 'o')).replace(/[^\p{L}\p{N}]/gu, '');
}

const fieldsByName = new Map(
  importFields.flatMap((field) => {
    const labels = Object.values(factLabels).map((texts): unknown => Reflect.get(texts, field));
    const names = [
      field,
      ...synonyms[field].split(', '),
      ...(portugueseNames[field] ?? []),
      ...labels,
    ].filter((name) => typeof name === 'string');
    return names.filter(Boolean).map((name) => [plain(name), field] as const);
  }),
);

function fieldNamed(name: string): ImportField | undefined {
  return (
    fieldsByName.get(plain(name)) ??
    fieldsByName.get(plain(name).replace(/(months|meses|required|obrigatorio|obligatorio)$/, ''))
  );
}

/** Whether a header with no language is the field's id or a Portuguese name, as an export's is. */
export function meansPortuguese(header: string, field: ImportField): boolean {
  const name = header.replace(/[*:]|\((required|obrigat[oó]rio)\)/gi, '').trim();
  if (!/\s/.test(name) && plain(name) === plain(field)) return true;
  const label: unknown = Reflect.get(factLabels['pt-BR'], field);
  const names = [...(portugueseNames[field] ?? []), ...(typeof label === 'string' ? [label] : [])];
  return names.some((each) => plain(each) === plain(name));
}

export interface Header {
  field: ImportField;
  locale?: Locale;
}

export function readHeader(cell: Cell): Header | undefined {
  if (typeof cell !== 'string' || cell.length > 100) return undefined;
  const whole = fieldNamed(cell);
  if (whole) return { field: whole };
  const words = cell.split(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);
  for (const length of [1, 2]) {
    const locale = languages.find(([pattern]) =>
      pattern.test(plain(words.slice(-length).join(''))),
    )?.[1];
    const field = fieldNamed(
      words
        .slice(0, -length)
        .join(' ')
        .replace(/ (in|em|en)$/i, ''),
    );
    if (locale && field) return { field, locale };
  }
  return undefined;
}

/** The first row that names both required fields, or -1. Titles and notes may stand above it. */
export function headerIndex(rows: readonly Cell[][]): number {
  return rows.slice(0, importLimits.rowsAboveHeader).findIndex((row) => {
    const fields = row.slice(0, importLimits.columns).map((cell) => readHeader(cell)?.field);
    return fields.includes('sku') && fields.includes('productName');
  });
}
