import { cacheTags, type Dependencies } from '../content/cache-tags';
import type { CommonReads } from '../content/common-reads';
import { isVisibleIn } from '../content/placement';
import type { ContentSource } from '../content/source';
import { conventionalFields } from '../site-config';
import { conditionsOf, matchingRows, planOf, type Condition, type Row } from './matching';
import type { AnyQuery } from './query-types';
import { readRows, type Columns } from './rows';

const sysDates = ['sys.firstPublishedAt', 'sys.publishedAt'];
const sysFields = ['sys.id', ...sysDates];

export interface ListReading {
  source: ContentSource;
  locale: string;
  dependencies: Dependencies;
  /** Queries the CMS, and notes in `dependencies` what its replies say of their state. */
  queryFor: (dependencies: Dependencies) => ContentSource['client']['query'];
  /** Lets the pages of a list share its rows. Drafts are never kept. */
  kept?: CommonReads;
}

function columnsOf(type: string, names: string[], { model, queries }: ContentSource): Columns {
  const kinds = model[type]?.fields;
  if (!kinds) throw new Error(`The content model has no type ${type}.`);
  const placing = conventionalFields.visibleLocales;
  const wanted = new Set(placing in kinds ? [...names, placing] : names);
  const fields = [...wanted]
    .filter((name) => !sysFields.includes(name))
    .sort()
    .map((name) => {
      const kind = Object.hasOwn(kinds, name) ? kinds[name] : undefined;
      if (kind && kind !== 'richText') return [name, kind] as const;
      throw new Error(`A query cannot read the field ${name} of ${type}.`);
    });
  return { type, fields, dates: queries.types[type]?.dates ?? [] };
}

/** A link counts only while its target is published. */
function targetTags(conditions: Condition[], rows: readonly Row[], { fields }: Columns): string[] {
  return conditions.flatMap(({ field, operator, wanted }) => {
    const [, kind = ''] = fields.find(([name]) => name === field) ?? [];
    if (!/^(entr|asset)/.test(kind)) return [];
    const ids = operator === 'exists' ? rows.flatMap((row) => row[field] ?? []) : wanted;
    return ids.map(String).map(kind.startsWith('asset') ? cacheTags.asset : cacheTags.entry);
  });
}

/** The ids of all that a query finds, in its order. */
export async function findIds(
  type: string,
  query: AnyQuery,
  { source, locale, dependencies, queryFor, kept }: ListReading,
): Promise<string[]> {
  const plan = planOf(query, [...sysDates, ...(source.queries.types[type]?.dates ?? [])]);
  const conditions = conditionsOf(plan.filter);
  const names = [...conditions, ...plan.order].map(({ field }) => field);
  const columns = columnsOf(type, names, source);

  const load = (own: Dependencies): Promise<Row[]> => {
    own.add(cacheTags.type(type));
    return readRows(queryFor(own), columns, locale);
  };
  const key = `rows ${type} ${columns.fields.join()} ${locale}`;
  const rows = await (kept ? kept.get(key, dependencies, load) : load(dependencies));
  for (const tag of targetTags(conditions, rows, columns)) dependencies.add(tag);

  const shown = rows.filter((row) => isVisibleIn(row, locale));
  return matchingRows(shown, plan, locale).map((row) => String(row['sys.id']?.[0]));
}
