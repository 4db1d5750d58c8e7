import { z } from 'zod';
import { TooLargeError } from '../../shared/body';
import { storeFault } from '../database/faults';
import { log } from '../log';

/** Hosted Algolia's limits, and this service's own on the size of a request. */
export const searchLimits = {
  recordBytes: 100_000,
  recordDepth: 32,
  queryBytes: 512,
  hitsPerPage: 1000,
  paginationLimitedTo: 20_000,
  valuesPerFacet: 1000,
  filters: 1000,
  filterDepth: 20,
  queriesPerRequest: 50,
  searchableAttributes: 64,
  queryRequestBytes: 512 * 1024,
  writeRequestBytes: 100 * 1024 * 1024,
} as const;

export class SearchError extends Error {
  constructor(
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

export function missingIndex(name: string): SearchError {
  return new SearchError(`Index ${name} does not exist`, 404);
}

export function parsed<Value>(schema: z.ZodType<Value>, sent: unknown): Value {
  const result = schema.safeParse(sent);
  if (!result.success) throw new SearchError(z.prettifyError(result.error));
  return result.data;
}

export function errorResponse(error: unknown): Response {
  const reply = (message: string, status: number): Response =>
    Response.json({ message, status }, { status });
  if (error instanceof SearchError) return reply(error.message, error.status);
  if (error instanceof TooLargeError) return reply(`The body is too big. ${error.message}`, 413);
  const fault = storeFault(error);
  if (fault) return reply(fault.message, fault.status);
  log.error({ err: error }, 'A search request failed');
  return reply('Internal error', 500);
}
