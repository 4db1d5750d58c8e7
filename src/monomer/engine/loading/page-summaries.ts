// A page's title, description and picture, read without its blocks.
import { visit } from 'graphql';
import { textAt, valuesAt } from '../content/field-paths';
import type { SiteModel } from '../content/model';
import { narrowed } from '../content/narrowing';
import type { ContentSource } from '../content/source';
import { isEntry, type Asset, type Entry } from '../content/types';
import { hasFile, isImage } from '../images';
import { addressedTypes, conventionalFields, type AddressConfig } from '../site-config';

export interface PageSummary {
  id: string;
  href: string;
  title?: string;
  description?: string;
  image?: Asset;
}

type SummaryQueries = Pick<ContentSource, 'model' | 'queries'>;

/** Apollo holds on to each document that it is given, so these are made once. */
const known = new WeakMap<ContentSource['queries'], SummaryQueries>();

function stepsOf({ title, description = [], image = [] }: AddressConfig): string[][] {
  return [...title, ...description, ...image].map((path) => path.split('.'));
}

function summaryQueries(source: ContentSource): SummaryQueries {
  const addressed = addressedTypes(source.config);
  const linked = Object.values(addressed).flatMap((each) =>
    stepsOf(each).flatMap((steps) => steps.slice(1)),
  );
  const { model, queries } = narrowed(source, (type) => {
    const own = addressed[type] && stepsOf(addressed[type]).flatMap((steps) => steps.slice(0, 1));
    return [...(own ?? linked), conventionalFields.visibleLocales];
  });
  // The last good replies go by their query's name, and a part must not stand in for the whole.
  const types = Object.entries(queries.types).map(([id, type]) => {
    const batch = visit(type.batch, {
      OperationDefinition: (node) => ({
        ...node,
        name: node.name && { ...node.name, value: `${node.name.value}Summary` },
      }),
    });
    return [id, { ...type, batch }] as const;
  });
  return { model, queries: { ...queries, types: Object.fromEntries(types) } };
}

/** A source that reads only the fields which the site config names for pages' metadata. */
export function summarySource(source: ContentSource): ContentSource {
  const made = known.get(source.queries) ?? summaryQueries(source);
  known.set(source.queries, made);
  return { ...source, ...made };
}

function isAsset(value: unknown): value is Asset {
  return value instanceof Object && 'url' in value && 'sys' in value && !isEntry(value);
}

/** The config lists what is meant for search engines first, so here the last path is tried first. */
export function summaryOf(
  entry: Entry | undefined,
  { config }: SiteModel,
): PageSummary | undefined {
  const paths = entry && addressedTypes(config)[entry.sys.contentType];
  if (!paths || !entry.sys.href) return undefined;
  return {
    id: entry.sys.id,
    href: entry.sys.href,
    title: textAt(entry, paths.title.toReversed()),
    description: textAt(entry, paths.description?.toReversed()),
    image: valuesAt(entry, paths.image?.toReversed())
      .filter(isAsset)
      .find((asset) => isImage(asset) && hasFile(asset)),
  };
}
