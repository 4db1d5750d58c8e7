// The query strings of the routes under /api/search.
import { z } from 'zod';
import config from '../../../site.config';
import { mediaTypes } from '../../media/summary';
import { longestWindow, mostChoices, productFacets, readSelection } from '../facets';
import type { DocumentQuery } from './documents';
import type { ProductQuery } from './products';

const label = z.string().max(256);
const flag = z.stringbool().optional();
const selection = z.partialRecord(z.enum(productFacets), z.array(label).max(mostChoices));

const common = z.object({
  locale: z.enum(config.locales.map(({ code }) => code)).default(config.locales[0].code),
  term: z.string().max(100).optional(),
  offset: z.coerce.number().int().min(0).max(10_000_000).default(0),
  length: z.coerce.number().int().min(1).max(longestWindow).default(12),
  /** In place of a search: entry ids, divided by commas. */
  ids: z
    .string()
    .transform((list) => list.split(',').filter(Boolean))
    .pipe(z.array(z.string().max(64)).max(100))
    .optional(),
});

const listing = common.extend({
  order: z.enum(['asc', 'desc']).optional(),
  selection,
  scope: selection,
});

export const productParameters = listing.extend({
  type: z.enum(['Product', 'Formulation']).optional(),
  byName: flag,
  withCounts: flag,
}) satisfies z.ZodType<ProductQuery>;

export const documentParameters = listing.extend({
  type: label.optional(),
  productId: label.optional(),
  productName: label.optional(),
}) satisfies z.ZodType<DocumentQuery>;

export const mediaParameters = common.extend({ type: z.enum(mediaTypes).optional() });

export function sentWith({ url }: Request): object {
  const parameters = new URL(url).searchParams;
  return {
    ...Object.fromEntries(parameters),
    selection: readSelection(parameters),
    scope: readSelection(parameters, 'in.'),
  };
}
