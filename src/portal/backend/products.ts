// Products are content, so what may be asked for is read from the CMS.
import { plainForm, refusal, type Cms } from 'monomer/backend';
import { z } from 'zod';
import { languages, localeOfLanguage, type Language } from '../contracts/account-terms';
import { portalLimits, sampleLimit, unitsOffered, type Unit } from '../contracts/portal-terms';
import { quantityProblem, type Line, type SampleLine } from '../contracts/samples';

const query = `query ($where: ProductFilter, $locale: String, $limit: Int) {
  productCollection(where: $where, locale: $locale, limit: $limit, order: sku_ASC) {
    items { sku productName sampleUnits }
  }
}`;

interface ProductChoice {
  External_Id__c: string;
  Name: string;
  Units: readonly Unit[];
}

const text = z.string().nullable();
const item = z.object({ sku: text, productName: text, sampleUnits: z.array(text).nullable() });
const reply = z.object({ productCollection: z.object({ items: z.array(item.nullable()) }) });

async function readProducts(cms: Cms, variables: object): Promise<ProductChoice[]> {
  const { items } = (await cms.query(query, variables, reply)).productCollection;
  return items.flatMap((product) => {
    if (!product?.sku) return [];
    const { sku, productName, sampleUnits } = product;
    return { External_Id__c: sku, Name: productName ?? sku, Units: unitsOffered(sampleUnits) };
  });
}

type Asked = Pick<SampleLine, 'Product__r'>;

export async function productsOf(
  cms: Cms,
  lines: readonly Asked[],
  language: Language,
): Promise<Map<string, ProductChoice>> {
  const where = { sku_in: lines.map(({ Product__r }) => Product__r.External_Id__c) };
  const variables = { where, locale: localeOfLanguage[language], limit: 2 * portalLimits.lines };
  const products = await readProducts(cms, variables);
  return new Map(products.map((product) => [product.External_Id__c, product]));
}

function requireProduct(
  products: Map<string, ProductChoice>,
  { Product__r: { External_Id__c: sku } }: Asked,
): ProductChoice {
  const product = products.get(sku);
  if (!product) throw refusal(400, 'Product__r', `There is no product ${sku}.`);
  return product;
}

/** The one product that has this name, in any language, or this sku in another case. */
export async function productCalled(
  cms: Cms,
  name: string,
  language: Language,
): Promise<ProductChoice | undefined> {
  // The CMS matches no fewer letters.
  if (name.length < 2) return undefined;
  const where = { OR: [{ productName_contains: name }, { sku_contains: name }] };
  const candidates = await Promise.all(
    languages.map((each) =>
      readProducts(cms, { where, locale: localeOfLanguage[each], limit: 500 }),
    ),
  );
  const named = candidates
    .flat()
    .filter(({ Name, External_Id__c }) =>
      [Name, External_Id__c].map(plainForm).includes(plainForm(name)),
    );
  const [sku, ...others] = new Set(named.map((product) => product.External_Id__c));
  if (!sku || others.length > 0) return undefined;
  return (await productsOf(cms, [{ Product__r: { External_Id__c: sku } }], language)).get(sku);
}

/** One line for each product and unit. Those that repeat both add up. */
export async function sampleLines(
  cms: Cms,
  asked: readonly SampleLine[],
  language: Language,
): Promise<Line[]> {
  const products = await productsOf(cms, asked, language);
  const lines = new Map<string, Line>();
  for (const line of asked) {
    const { Units, ...Product__r } = requireProduct(products, line);
    const { Name, External_Id__c: sku } = Product__r;
    const unit = line.Quantity_Type__c ?? unitsOffered(Units)[0];
    if (!Units.includes(unit)) {
      throw refusal(400, 'Quantity_Type__c', `${Name} comes in: ${Units.join(', ')}.`);
    }
    const key = `${unit} ${sku}`;
    const total = line.Quantity__c + (lines.get(key)?.Quantity__c ?? 0);
    if (total > sampleLimit(unit)) {
      throw refusal(400, 'Quantity__c', `${quantityProblem}. ${Name} adds up to ${total}.`);
    }
    lines.set(key, { Product__r, Quantity__c: total, Quantity_Type__c: unit });
  }
  return [...lines.values()];
}
