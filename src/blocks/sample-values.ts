// Field values for samples, shaped as the loader gives them.
import { richDocument, type Asset, type Html, type RichText } from 'monomer/blocks';
import { artworkSize, type ArtworkName } from '../features/artwork/artwork';
import { sample, type ProductEntry, type TaxonomyTermEntry } from './kit';

export function picture(name: ArtworkName, description?: string): Asset {
  const url = `/artwork/${name}.svg`;
  return {
    sys: { id: name },
    url,
    description,
    contentType: 'image/svg+xml',
    ...artworkSize(name),
  };
}

export function pdf(title: string): Asset {
  return {
    sys: { id: `pdf-${title}` },
    url: '/artwork/sample.pdf',
    title,
    fileName: 'sample.pdf',
    contentType: 'application/pdf',
  };
}

/** One paragraph, which may hold inline markup. */
export function html(markup: string): Html {
  return { html: `<p>${markup}</p>`, text: markup.replace(/<[^>]*>/g, '') };
}

export function richText(...parts: Parameters<typeof richDocument>): RichText {
  return { json: richDocument(...parts), entries: {}, assets: {} };
}

function terms(...names: string[]): TaxonomyTermEntry[] {
  return names.map((name) => sample('taxonomyTerm', { name }));
}

function product(
  productName: string,
  image: ArtworkName,
  fields: Partial<ProductEntry>,
): ProductEntry {
  const entry = sample('product', {
    productType: 'Product',
    productName,
    productImage: picture(image),
    shelfLifeMonths: 24,
    businessUnit: terms('Personal Care'),
    ...fields,
  });
  return { ...entry, sys: { ...entry.sys, href: '/blocks/product-detail' } };
}

export const sampleProducts = [
  product('Quimulsa L10', 'droplets-lagoon-6', {
    sku: 'QM000101',
    slogan: 'Fluid lotions with no heating',
    description: html('Makes oil-in-water emulsions at room temperature, with up to 20% oil.'),
    inciName: 'Polyglyceryl-10 Laurate',
    casNumber: '34406-66-1',
    useLevelMin: 2,
    useLevelMax: 5,
    pHMin: 4,
    pHMax: 8,
    solubility: 'Dispersible in water',
    productClass: terms('Emulsifier'),
    benefit: terms('Cold processing', 'Light feel'),
  }),
  product('Quimogel X', 'contours-sage-6', {
    sku: 'QM000137',
    slogan: 'Suspends at rest, flows when spread',
    inciName: 'Xanthan Gum',
    casNumber: '11138-66-2',
    useLevelMin: 0.2,
    useLevelMax: 1,
    pHMin: 3,
    pHMax: 10,
    solubility: 'Soluble in water',
    productClass: terms('Thickener'),
    benefit: terms('Body and texture'),
  }),
  product('Quimoguard PC', 'molecules-amber-6', {
    sku: 'QM000131',
    slogan: 'Broad spectrum in one liquid',
    inciName: 'Phenoxyethanol (and) Caprylyl Glycol',
    casNumber: '122-99-6; 1117-86-8',
    useLevelMin: 0.5,
    useLevelMax: 1.5,
    pHMin: 4,
    pHMax: 8,
    productClass: terms('Preservative'),
  }),
  product('Quimativa B3', 'lattice-forest-6', {
    sku: 'QM000146',
    slogan: 'A stronger barrier and a more even tone',
    inciName: 'Niacinamide',
    casNumber: '98-92-0',
    productClass: terms('Active'),
  }),
  product('Quimoleve SQ', 'leaves-clay-6', {
    sku: 'QM000111',
    slogan: 'From cane, close to skin',
    inciName: 'Squalane',
    casNumber: '111-01-3',
    productClass: terms('Emollient'),
  }),
] as const;
