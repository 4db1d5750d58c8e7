// Documents that need a login. Their PDFs are written from the same facts as the pages.
import { companyDocument, pdf, t, type DemoEntry, type Translated } from '../writing';
import { DemoAsset } from '../writing/assets';
import { drawPdf } from '../../../src/features/artwork/pdf';
import type { Ingredient } from './ingredient';
import { origins, physicalForms, solubilities } from './properties';
import type { Recipe } from './recipe';
import { markets } from './terms';

type Document = DemoEntry<'document'>;

const fiction = t(
  'A Quimora é uma empresa fictícia. Não use este documento em trabalho real.',
  'Quimora es una empresa ficticia. No use este documento en un trabajo real.',
  'Quimora is a fictional company. Do not rely on this document in real work.',
);

function labelled(label: Translated, value: string | Translated): Translated {
  return label.map(
    (text, locale) => `${text}: ${typeof value === 'string' ? value : value.values[locale]}`,
  );
}

function filesOf(
  id: string,
  name: Translated,
  ...paragraphs: Translated[]
): Translated<DemoAsset[]> {
  return pdf(`${id}-file`, name, ...paragraphs, fiction).map((file) => [file]);
}

/** Spreads revisions over the last two years, so that a few are recent. */
function revisedOn(number: number): string {
  const days = 5 + ((number * 97) % 730);
  return new Date(Date.now() - days * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
}

export function technicalSheet(ingredient: Ingredient): Document {
  const id = `tds-${ingredient.sku.toLowerCase()}`;
  const name = labelled(
    t('Ficha técnica', 'Ficha técnica', 'Technical data sheet'),
    ingredient.name,
  );
  const [form, solubility, origin] = ingredient.traits;
  return companyDocument(id, {
    name,
    category: 'Product',
    type: 'technical',
    kind: 'TDS',
    revisionDate: revisedOn(ingredient.number),
    product: ingredient.entry,
    ...markets(ingredient.serves),
    files: filesOf(
      id,
      name,
      ingredient.description,
      labelled(t('Nome INCI', 'Nombre INCI', 'INCI name'), ingredient.inci),
      labelled(t('Número CAS', 'Número CAS', 'CAS number'), ingredient.cas),
      labelled(t('Natureza química', 'Naturaleza química', 'Chemistry'), ingredient.chemistry),
      labelled(t('Aspecto', 'Aspecto', 'Appearance'), physicalForms[form]),
      labelled(t('Solubilidade', 'Solubilidad', 'Solubility'), solubilities[solubility]),
      labelled(t('Origem', 'Origen', 'Origin'), origins[origin]),
      labelled(t('Faixa de uso', 'Rango de uso', 'Use level'), ingredient.use),
    ),
  });
}

/** It exists in Portuguese only, so other languages get it labelled as such. */
export function safetySheet({ sku, name, inci, cas, number, entry, serves }: Ingredient): Document {
  const id = `sds-${sku.toLowerCase()}`;
  const title = labelled(t('Ficha de segurança', 'Hoja de seguridad', 'Safety data sheet'), name);
  const text = [
    `Identificação: ${name} (${inci}), CAS ${cas}.`,
    'Manuseio: use luvas e óculos de proteção, em local ventilado.',
    'Primeiros socorros: em contato com os olhos, lave com água corrente por 15 minutos.',
    'Armazenamento: na embalagem original, fechada, ao abrigo do calor e da umidade.',
    fiction.values['pt-BR'],
  ];
  const draw = (): Promise<Uint8Array> => drawPdf(title.values['pt-BR'], text);
  return companyDocument(id, {
    name: title,
    category: 'Product',
    type: 'technical',
    kind: 'SDS',
    revisionDate: revisedOn(number + 3),
    product: entry,
    ...markets(serves),
    files: [new DemoAsset(`${id}-file`, { title, extension: 'pdf', draw })],
  });
}

export function formulaSheet({
  code,
  name,
  number,
  lines,
  steps,
  entry,
  serves,
}: Recipe): Document {
  const id = `formula-${code.toLowerCase()}`;
  const title = labelled(t('Ficha da fórmula', 'Ficha de la fórmula', 'Formula sheet'), name);
  const rows = lines.map(([phase, used, percent]) =>
    name.map((_, locale) => {
      const label = 'entry' in used ? used.name : used.label.values[locale];
      return `${phase}   ${percent.toLocaleString(locale)}%   ${label} (${used.inci})`;
    }),
  );
  return companyDocument(id, {
    name: title,
    category: 'Formulation',
    type: 'technical',
    kind: 'other',
    revisionDate: revisedOn(number),
    product: entry,
    ...markets(serves),
    files: filesOf(id, title, ...rows, ...steps),
  });
}

export function companyPaper(
  id: string,
  type: 'legal' | 'certification' | 'catalogue',
  name: Translated,
  ...paragraphs: Translated[]
): Document {
  const files = filesOf(id, name, ...paragraphs);
  return companyDocument(id, {
    name,
    type,
    kind: 'other',
    revisionDate: revisedOn(id.length),
    files,
  });
}
