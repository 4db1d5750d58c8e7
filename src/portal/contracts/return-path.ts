// Where a visitor was going when they were asked to sign in. Pages and mailed links pass it on.
export const returnParameter = 'callbackUrl';

/** The path, query and fragment of `target` if it is on this site. */
export function ownPath(target: string | null): string | undefined {
  const origin = 'https://site.invalid';
  if (!target?.startsWith('/') || !URL.canParse(target, origin)) return undefined;
  const url = new URL(target, origin);
  // "/.//host" stays on this origin, yet its path would name another.
  if (url.origin !== origin || url.pathname.startsWith('//')) return undefined;
  return url.pathname + url.search + url.hash;
}

export function returnPathOf(search: string): string | undefined {
  return ownPath(new URLSearchParams(search).get(returnParameter));
}

/** Empty unless `target` is on this site. */
export function returnQuery(target: string | undefined): Record<string, string> {
  const path = ownPath(target ?? null);
  return path ? { [returnParameter]: path } : {};
}
