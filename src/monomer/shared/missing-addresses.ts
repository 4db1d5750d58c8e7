// The addresses that visitors ask for and that have no page.
import * as z from 'zod';
import { editorRole } from './accounts/roles';
import type { Operations } from './accounts/operation';

export const missingLimits = { pathLength: 200, perReport: 200, kept: 1000, days: 90 } as const;

/** Queries, mail addresses, and what a browser would not have sent. */
const personal = /[@?#;=&%\\<>"\p{C}]|[([]at[)\]]/iu;
/** Long numbers, such as a phone's or a customer's, and the ids and keys that links carry. */
const tokenLike =
  /\d{7}|(?:\d[ .()-]{0,2}){9}|[\da-f]{8}-[\da-f]{4}-|[\da-f]{16}|(?=[a-z]*\d)[a-z\d]{16}|[a-z\d]{32}/i;
/** Nobody writes a slug whose case, or whose letters and digits, keep changing. */
const scrambled = /(?:[a-z][A-Z][A-Za-z\d_-]{0,3}){3}|(?:[a-zA-Z]{1,3}\d{1,3}){3}/;
/** What browsers and scanners ask of every site. */
const noise =
  /\/\.|^\/(?:wp-(?:admin|login|includes)|xmlrpc|cgi-bin|apple-touch-icon|favicon)|\.(?:js|css|map)$/i;

/** A long slug has its capitals where words begin. */
function hasStrayCapitals(part: string): boolean {
  const count = (pattern: RegExp): number => part.match(pattern)?.length ?? 0;
  return (
    part.length >= 20 && (count(/(?<=[a-z\d])[A-Z]/g) >= 2 || count(/(?<=[A-Za-z\d])[A-Z]/g) >= 4)
  );
}

/** Whether a decoded path may be kept: it says nothing of a person, and could be a page's. */
export function isKeepable(path: string): boolean {
  if (!path.startsWith('/') || path.length > missingLimits.pathLength) return false;
  if (path.split('/').some(hasStrayCapitals)) return false;
  return ![personal, tokenLike, scrambled, noise].some((pattern) => pattern.test(path));
}

const path = z.string().max(missingLimits.pathLength);

const missingAddress = z.object({
  path,
  count: z.number(),
  /** With no time, which could tell who it was. */
  lastDay: z.iso.date(),
  isDismissed: z.boolean(),
});
export type MissingAddress = z.infer<typeof missingAddress>;

export const missingAddressOperations = {
  reportMissingAddresses: {
    route: 'POST /MissingAddress/Report',
    summary: "Adds to the counts of addresses with no page. It is signed with the site's secret.",
    access: 'anyone',
    body: z.object({
      counts: z.array(z.tuple([path, z.int().min(1).max(1e9)])).max(missingLimits.perReport),
      signature: z.string().max(100),
    }),
    bodyBytes: 256 * 1024,
    status: 204,
    refusals: [403],
    serverOnly: true,
  },
  listMissingAddresses: {
    route: 'GET /MissingAddress',
    summary: 'The addresses with no page, the most asked-for first.',
    access: 'studio',
    reply: z.array(missingAddress),
  },
  dismissMissingAddress: {
    route: 'PATCH /MissingAddress',
    summary: 'Hides such an address, or shows it again.',
    access: [editorRole],
    body: z.object({ path, isDismissed: z.boolean() }),
    status: 204,
  },
} as const satisfies Operations;
