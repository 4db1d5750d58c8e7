import type { Asset } from 'monomer/blocks';
import type { EntryContext, IndexedEntry } from 'monomer/search';
import type { Types } from '../../../../codegen/generated/model';
import type { Locale } from '../../../messages';
import { casNumbers, inciNames, normalCas } from '../../catalogue/identifiers';
import { productType, teaserLength, type ProductSummary } from '../../catalogue/product-summary';
import { termFacets, termKey } from '../facets';
import { declared, locales } from '../indexes';
import { defineIndex } from './kit';
import { listWordings, sortKeys, text, wordings } from './texts';

const longestIngredientName = 100;

const reads = {
  product: [
    'productType',
    'productName',
    'sku',
    'formulationCode',
    'inciName',
    'casNumber',
    'dcb',
    'pHRange',
    'slogan',
    'description',
    'chemicalDescription',
    'productImage',
    'page',
    'ingredients',
    ...termFacets,
  ],
} as const;

const linked = {
  taxonomyTerm: ['key', 'name'],
  ingredientLine: ['name', 'inciName', 'product'],
  product: ['productName', 'inciName'],
} as const;

type Product = IndexedEntry<Types, typeof reads, typeof linked>;
type Context = EntryContext<Product, Locale>;

/** Each number with its hyphens and without, since Algolia does not join them itself. */
function casForms(casNumber: string | undefined): string[] {
  return casNumbers(casNumber).flatMap((written) => {
    const cas = normalCas(written);
    return cas ? [cas, cas.replaceAll('-', '')] : written;
  });
}

/** 5,5 – 7,0 and 5.5-7.0 are one option of the filter. */
function normalRange(range: string | undefined): string | undefined {
  return range?.replace(/(\d),(\d)/g, '$1.$2').replace(/\s*\p{Pd}\s*/gu, '-');
}

function ingredientsOf({
  ingredients,
}: Product): NonNullable<Product['ingredients'][number]['product']>[] {
  return ingredients.flatMap((line) => line.product ?? []);
}

function ingredientNames(product: Product, { byLocale }: Context): string[] {
  const names = [
    ...listWordings(byLocale(({ ingredients }) => ingredients.map(({ name }) => name))),
    ...listWordings(byLocale((each) => ingredientsOf(each).map(({ productName }) => productName))),
    ...[...product.ingredients, ...ingredientsOf(product)].flatMap((it) => text(it.inciName) ?? []),
  ];
  return [...new Set(names)].map((name) => name.slice(0, longestIngredientName));
}

/** As much of a picture as a card shows. */
function cardImage({ sys, url, description, contentType, width, height }: Asset): Asset {
  return { sys, url, description, contentType, width, height };
}

function cardOf(product: Product): ProductSummary {
  const type = productType(product.productType);
  const classes = type === 'Formulation' ? product.galenicalForm : product.productClass;
  return {
    id: product.sys.id,
    type,
    name: text(product.productName) ?? '',
    href: product.sys.href,
    sku: text(product.sku),
    teaser: text(text(product.slogan) ?? product.description?.text, teaserLength),
    image: product.productImage && cardImage(product.productImage),
    inciName: text(product.inciName),
    casNumber: text(product.casNumber),
    formulationCode: text(product.formulationCode),
    classes: classes.flatMap((term) => text(term.name) ?? []),
  };
}

export const products = defineIndex({
  ...declared('products_formulations'),
  reads,
  linked,
  record(product, context) {
    const { byLocale } = context;
    const name = byLocale(({ productName }) => text(productName));
    const card = byLocale(cardOf);
    return {
      productType: productType(product.productType),
      name,
      codes: [product.sku, product.formulationCode].flatMap((code) => text(code) ?? []),
      casNumbers: casForms(text(product.casNumber)),
      inciNames: inciNames(text(product.inciName)),
      dcb: text(product.dcb),
      terms: listWordings(
        byLocale((each) => termFacets.flatMap((facet) => each[facet].map((term) => term.name))),
      ),
      chemicalDescription: wordings(byLocale((each) => text(each.chemicalDescription))),
      description: wordings(
        byLocale(({ slogan }) => text(slogan)),
        byLocale(({ description }) => text(description?.text)),
      ),
      ingredientNames: ingredientNames(product, context),
      ingredients: [...new Set(ingredientsOf(product).map(({ sys }) => sys.id))],
      ...Object.fromEntries(termFacets.map((facet) => [facet, product[facet].map(termKey)])),
      pHRange: normalRange(text(product.pHRange)),
      locales: locales.filter((locale) => card[locale]?.href),
      sort: sortKeys(name, product.sys.id),
      card,
    };
  },
  subsets: [{ name: 'products', holds: (record) => record.productType === 'Product' }],
});
