import type { HonoRequest } from 'hono';

/** A request, whichever route it came by. */
export interface Incoming extends Pick<HonoRequest, 'raw' | 'url' | 'method' | 'header' | 'query'> {
  param(name: string): string | undefined;
}
