// The addresses of a list's further pages, such as /blog/page/2.
import { decodePath, joinPath, localeOfPath, numberedPath, pageSegmentOf } from '../paths';
import type { Route, RouteTable } from './route-table';

export interface NumberedPage {
  route: Route;
  locale: string;
  number: number;
  /** Its one address. Another spelling, or a former one, redirects here. */
  path: string;
  /** The paths that were looked up on the way. */
  through: string[];
}

/** What a path would show if its page has that many. A page or a redirect at the path wins. */
export function numberedPageAt(path: string, table: RouteTable): NumberedPage | undefined {
  const [, typed = '', digits] = /^(.*)\/[^/]+\/([1-9]\d{0,5})$/.exec(path) ?? [];
  if (!digits || table.answers(path)) return undefined;
  const [base, number] = [joinPath(typed), Number(digits)];
  const segment = pageSegmentOf(localeOfPath(base, table.config));
  if (joinPath(base, segment, digits) !== path) return undefined;

  const redirect = table.byPath.has(base) ? undefined : table.redirects.get(base);
  const first = redirect ? decodePath(table.follow(redirect).destination ?? base) : base;
  const route = table.byPath.get(first);
  const locale = localeOfPath(first, table.config);
  const through = [base, first];
  return (
    route && {
      route,
      locale: locale.code,
      number,
      path: numberedPath(first, number, locale),
      through,
    }
  );
}
