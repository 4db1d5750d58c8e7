// Which languages of its pages the CMS holds back. It says so only by leaving them out of lists.
import { parse, type DocumentNode } from 'graphql';
import { z } from 'zod';
import { collectionName, typeName } from '../../shared/graphql-names';
import type { ContentClient } from '../content/client';
import { idsPerRequest, matchingQuery } from '../content/entry-filter';
import { readList, type RawNode } from '../content/replies';
import type { SiteConfig } from '../site-config';
import { withheldField } from './route-table';

const totals = z.record(z.string(), z.object({ total: z.number() }));

const documents = new Map<string, DocumentNode>();

function totalsQuery(type: string, { locales }: SiteConfig): DocumentNode {
  const lists = locales.map(
    ({ code }, index) => `in${index}: ${collectionName(type)}(
      limit: 1, locale: "${code}", where: $where, preview: $preview
    ) { total }`,
  );
  const name = typeName(type);
  const text = `query ${name}Locales($where: ${name}Filter, $preview: Boolean) { ${lists.join(' ')} }`;
  const document = documents.get(text) ?? parse(text);
  documents.set(text, document);
  return document;
}

/** Notes on each row the locales that are not out. It takes one request while all of them are. */
export async function withWithheld(
  rows: RawNode[],
  { type, isWhole }: { type: string; isWhole: boolean },
  query: ContentClient['query'],
  config: SiteConfig,
): Promise<RawNode[]> {
  if (rows.length === 0 || config.locales.length < 2) return rows;
  const isFew = !isWhole && rows.length <= idsPerRequest;
  const where = isFew ? { sys: { id_in: rows.map(({ sys }) => sys.id) } } : undefined;
  const found = totals.parse(
    (await query(totalsQuery(type, config), { where, outOnly: true })).data,
  );
  const lists = config.locales.map(async ({ code: locale }, index) => {
    if ((isFew || isWhole) && found[`in${index}`]?.total === rows.length) return [];
    const out = await readList(query, matchingQuery(type), { locale, where });
    return [{ locale, ids: new Set(out.map(({ sys }) => sys.id)) }];
  });
  const short = (await Promise.all(lists)).flat();
  return rows.map((row) => {
    const withheld = short.filter(({ ids }) => !ids.has(row.sys.id)).map(({ locale }) => locale);
    return withheld.length > 0 ? { ...row, [withheldField]: withheld } : row;
  });
}
