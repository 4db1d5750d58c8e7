export const compareLimit = 4;

/** The query parameter that names a compared product, once for each. */
export const compareParameter = 'p';

export function compareQuery(ids: readonly string[]): string {
  return new URLSearchParams(ids.map((id) => [compareParameter, id])).toString();
}

/** The first four different ids of a query. Anything that is no id is left out. */
export function comparedIds(query: URLSearchParams): string[] {
  const ids = query.getAll(compareParameter).filter((id) => /^[\w.-]{1,64}$/.test(id));
  return [...new Set(ids)].slice(0, compareLimit);
}
