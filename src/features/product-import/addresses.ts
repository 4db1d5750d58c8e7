import { pathsOf, type StoredEntry } from 'monomer/management';
import config from '../../site.config';
import type { Finding } from './causes';
import { defaultLocale, type ParsedProduct } from './parse-products';
import { textIn, type Catalogue } from './stored';

interface Planned {
  id: string;
  source: ParsedProduct;
  stored?: StoredEntry;
  fields: StoredEntry['fields'];
}

/** An address is made from the name where there is no slug, so slugs alone do not tell. */
export function addressClashes(planned: readonly Planned[], { products }: Catalogue): Finding[] {
  const addressesOf = (id: string, fields: StoredEntry['fields']): string[] =>
    pathsOf({ sys: { id }, fields }, config.templates.product, config).flatMap(
      (path) => path ?? [],
    );
  const holders = new Map<string, { id: string; name: string }>();
  for (const product of products.filter(({ sys }) => !sys.archivedAt)) {
    const { id } = product.sys;
    const name = textIn(product, 'sku', defaultLocale) ?? id;
    for (const path of addressesOf(id, product.fields)) holders.set(path, { id, name });
  }
  return planned.flatMap(({ id, fields, stored, source }) => {
    const held = stored ? addressesOf(id, stored.fields) : [];
    const added = addressesOf(id, fields).filter((path) => !held.includes(path));
    const taken = added.find((path) => (holders.get(path)?.id ?? id) !== id);
    if (!taken) for (const path of added) holders.set(path, { id, name: source.sku });
    const owner = taken && holders.get(taken)?.name;
    if (!taken || !owner) return [];
    const column = source.cells.findLast(({ field }) => ['slug', 'sku'].includes(field))?.header;
    return { ...source.place, column, reason: (texts) => texts.addressTaken(taken, owner) };
  });
}
