// The way that a visitor takes from an address.
import { isExternal, safeUrl } from '../../engine/links';
import { decodePath } from '../../engine/paths';
import { sourcePath, type RouteTable } from '../../engine/routing/route-table';
import type { Studio } from '../context';
import { isAnswered, isCodesPath } from './check-rows';

export interface Trace {
  /** The address, then each that it is sent on to. */
  steps: string[];
  end: 'page' | 'elsewhere' | 'code' | 'missing' | 'loop' | 'invalid';
  pageId?: string | undefined;
  /** A redirect starts here too, but the page wins. */
  isShadowing?: boolean;
}

export async function traceOf(typed: string, table: RouteTable, studio: Studio): Promise<Trace> {
  const start = sourcePath((safeUrl(typed) ?? '').replace(/[?#].*/s, '') || typed);
  if (!start) return { steps: [], end: 'invalid' };
  const first = table.byPath.has(start) ? undefined : table.redirects.get(start);
  const {
    hops = [],
    destination = first ? undefined : start,
    loops,
  } = first ? table.follow(first) : {};
  const steps = hops.map(({ from }) => from);
  if (!destination) return { steps, end: loops ? 'loop' : 'missing' };
  if (isExternal(destination)) return { steps: [...steps, destination], end: 'elsewhere' };

  const [, encoded = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(destination) ?? [];
  const path = first ? decodePath(encoded) : start;
  steps.push(path + suffix);
  const pageId = table.byPath.get(path)?.id;
  if (pageId)
    return { steps, end: 'page', pageId, isShadowing: !first && table.redirects.has(start) };
  return {
    steps,
    end: isCodesPath(path, table) && (await isAnswered(path, studio)) ? 'code' : 'missing',
  };
}
