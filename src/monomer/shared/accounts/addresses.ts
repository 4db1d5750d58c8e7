export interface AccountInput {
  parameters?: Record<string, string>;
  query?: object;
  /** Sent as JSON, unless it is form data. */
  body?: unknown;
}

export function splitRoute(route: string): { method: string; path: string } {
  const [method = '', path = ''] = route.split(' ');
  return { method, path };
}

/** No dot comes first, so no parameter can climb out of its path. */
export function isParameter(value: string): boolean {
  return /^(?!\.)[\w.-]{1,64}$/.test(value);
}

/** A route's path with its parameters, and its query. */
export function addressOf(route: string, { parameters = {}, query = {} }: AccountInput): string {
  const filled = splitRoute(route).path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(parameters[name] ?? ''),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given).toString();
  return filled + (search && `?${search}`);
}
