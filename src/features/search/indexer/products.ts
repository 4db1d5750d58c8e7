import { siteAsset } from '../../../monomer/engine/content/assets';
import { casNumbers, inciNames, normalCas } from '../../catalogue/identifiers';
import { productType, teaserLength, type ProductSummary } from '../../catalogue/product-summary';
import { termFacets } from '../facets';
import { locales } from '../indexes';
import { plainTexts } from './cms';
import { aliasOf, byLocale, idsOf, inEachLocale, linked, linkList, sortKeys } from './nodes';
import { text, texts, wordings, type Node } from './nodes';
import type { Context, IndexedTerm, IndexRecord, Source } from './source';

const longestIngredientName = 100;

const selection = [
  'productType sku inciName casNumber dcb formulationCode pHRange page { sys { id } }',
  ...['productName', 'slogan', 'description', 'chemicalDescription'].map((id) => inEachLocale(id)),
  inEachLocale('productImage', '{ sys { id } url description contentType width height }'),
  ...termFacets.map((facet) => linkList(facet)),
  linkList(
    'ingredients',
    `inciName ${inEachLocale('name')} product { sys { id } inciName ${inEachLocale('productName')} }`,
  ),
].join(' ');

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

function ingredientNames(lines: Node[], products: Node[]): string[] {
  const names = [
    ...wordings(...lines.map((line) => texts(line, 'name'))),
    ...wordings(...products.map((product) => texts(product, 'productName'))),
    ...[...lines, ...products].flatMap((node) => text(node.inciName) ?? []),
  ];
  return [...new Set(names)].map((name) => name.slice(0, longestIngredientName));
}

function recordOf(
  node: Node,
  context: Context,
  termsOf: (list: unknown) => IndexedTerm[],
): IndexRecord {
  const { id } = node.sys;
  const type = productType(text(node.productType));
  const [sku, formulationCode] = [text(node.sku), text(node.formulationCode)];
  const [inciName, casNumber] = [text(node.inciName), text(node.casNumber)];
  const [name, slogan] = [texts(node, 'productName'), texts(node, 'slogan')];
  const description = plainTexts(node, 'description');
  const hrefs = context.hrefs(id);
  const images = byLocale((locale) => linked(node[aliasOf('productImage', locale)]));
  const classes = termsOf(type === 'Formulation' ? node.galenicalForm : node.productClass);
  const lines = linked(node.ingredients);
  const products = lines.flatMap((line) => linked(line.product));
  const { assetOrigins } = context.cms.connection;

  const card = byLocale((locale): ProductSummary => {
    const [image] = images[locale] ?? [];
    return {
      id,
      type,
      name: name[locale] ?? '',
      href: hrefs[locale],
      sku,
      teaser: text(slogan[locale] ?? description[locale], teaserLength),
      image: image && siteAsset(image, assetOrigins),
      inciName,
      casNumber,
      formulationCode,
      classes: classes.flatMap((term) => term.name[locale] ?? []),
    };
  });
  const keysOf = (facet: string): string[] => termsOf(node[facet]).map(({ key }) => key);
  const lists = [node.page, ...termFacets.map((facet) => node[facet])].flatMap(linked);
  return {
    objectID: id,
    productType: type,
    name,
    codes: [sku, formulationCode].filter(Boolean),
    casNumbers: casForms(casNumber),
    inciNames: inciNames(inciName),
    dcb: text(node.dcb),
    terms: wordings(...termFacets.flatMap((facet) => termsOf(node[facet]).map(({ name }) => name))),
    chemicalDescription: wordings(texts(node, 'chemicalDescription')),
    description: wordings(slogan, description),
    ingredientNames: ingredientNames(lines, products),
    ingredients: [...new Set(idsOf(products))],
    ...Object.fromEntries(termFacets.map((facet) => [facet, keysOf(facet)])),
    pHRange: normalRange(text(node.pHRange)),
    locales: locales.filter((locale) => hrefs[locale]),
    sort: sortKeys(name, id),
    links: context.links(node, [...lists, ...Object.values(images).flat(), ...lines, ...products]),
    card,
  };
}

export const products: Source = {
  types: ['product'],
  index: 'products_formulations',
  subset: { index: 'products', holds: (record) => record.productType === 'Product' },
  async records(ids, context) {
    const termsOf = await context.termLookup();
    const nodes = await context.cms.read({ type: 'product', selection }, ids);
    return nodes.map((node) => recordOf(node, context, termsOf));
  },
};
