import type { Context } from 'hono';
import { readText, TooLargeError } from '../../shared/body';
import { isSameToken } from '../http/tokens';
import { parsed, SearchError, searchLimits } from './errors';
import { indexName } from './settings';
import { isObject, type SearchRecord } from './values';

export interface SearchKeys {
  appId: string;
  searchKey: string;
  adminKey: string;
}

/** Refuses a request with no valid key, and tells whether its key is the admin's. */
export function isAdmin({ req }: Context, keys: SearchKeys): boolean {
  const sent = (name: string): string => req.header(name) ?? req.query(name) ?? '';
  const key = sent('x-algolia-api-key');
  const isAdminKey = isSameToken(key, keys.adminKey);
  const isKnown = isAdminKey || isSameToken(key, keys.searchKey);
  if (!isKnown || sent('x-algolia-application-id') !== keys.appId) {
    throw new SearchError('Invalid Application-ID or API key', 403);
  }
  return isAdminKey;
}

/** The official client sends its JSON as text/plain. */
export async function bodyOf(
  { req }: Context,
  limit: number = searchLimits.queryRequestBytes,
): Promise<SearchRecord> {
  let body: unknown;
  try {
    body = JSON.parse((await readText(req.raw, limit)) || '{}');
  } catch (error) {
    if (error instanceof TooLargeError) throw error;
  }
  if (!isObject(body)) throw new SearchError('The body must be a JSON object');
  return body;
}

export function nameOf({ req }: Context): string {
  return parsed(indexName, req.param('index'));
}
