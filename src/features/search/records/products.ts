import type { Asset } from 'monomer/blocks';
import type { EntryContext, IndexedEntry } from 'monomer/search';
import type { Types } from '../../../../codegen/generated/model';
import type { Locale } from '../../../messages';
import { inciNames } from '../../catalogue/identifiers';
import { productType, teaserLength, type ProductSummary } from '../../catalogue/product-summary';
import { rangeOf } from '../../catalogue/ranges';
import { termFacets, termKey } from '../facets';
import { declared, locales } from '../indexes';
import { nameKey, stemsOf } from '../words';
import { defineIndex } from './kit';
import { casForms, codesOf, isBlend, substanceNames } from './substances';
import { listWordings, shardOf, sortKeys, text, wordings } from './texts';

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
    'pHMin',
    'pHMax',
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
  product: ['productName', 'inciName', 'casNumber', 'sku'],
} as const;

type Product = IndexedEntry<Types, typeof reads, typeof linked>;
type Context = EntryContext<Product, Locale>;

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
    const isIngredient = productType(product.productType) === 'Product';
    const [names, codes, cas] = [wordings(name), codesOf(product), casForms(product)];
    const substances = isIngredient ? [...substanceNames(product), ...cas] : [];
    const texts = {
      inciNames: inciNames(text(product.inciName)),
      terms: listWordings(
        byLocale((each) => termFacets.flatMap((facet) => each[facet].map((term) => term.name))),
      ),
      chemicalDescription: wordings(byLocale((each) => text(each.chemicalDescription))),
      ingredientNames: ingredientNames(product, context),
    };
    const description = wordings(
      byLocale(({ slogan }) => text(slogan)),
      byLocale(({ description }) => text(description?.text)),
    );
    const own = isIngredient ? [...names, ...substanceNames(product)] : [];
    const keysOf = (written: string[]): string[] => [...new Set(written.map(nameKey))];
    const used = ingredientsOf(product);
    const pH = rangeOf(product, 'pHRange');
    return {
      productType: productType(product.productType),
      name,
      substance: [...own, stemsOf(own)],
      nameStems: stemsOf(names),
      nameKeys: keysOf([...names, ...codes]),
      substanceKeys: isBlend(product) ? [] : keysOf(substances),
      codes,
      casNumbers: cas,
      dcb: text(product.dcb),
      ...texts,
      stems: stemsOf(Object.values(texts).flat()),
      description,
      descriptionStems: stemsOf(description),
      ingredients: [...new Set(used.map(({ sys }) => sys.id))],
      ingredientKeys: keysOf(used.flatMap((each) => [...casForms(each), ...codesOf(each)])),
      ...Object.fromEntries(termFacets.map((facet) => [facet, product[facet].map(termKey)])),
      ...(pH && { pHMin: pH.min ?? 0, pHMax: pH.max ?? 14 }),
      locales: locales.filter((locale) => card[locale]?.href),
      sort: sortKeys(name, product.sys.id),
      shard: shardOf(product.sys.id),
      card,
    };
  },
  subsets: [{ name: 'products', holds: (record) => record.productType === 'Product' }],
});
