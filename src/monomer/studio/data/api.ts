import { z } from 'zod';
import { readPages, type ListPage, type Paging } from '../../shared/paging';

export { proxyPath } from '../../shared/studio-proxy';

/** Longer than the proxy waits, so that a slow publish is not called failed while it goes through. */
const timeoutMilliseconds = 65_000;

const fieldProblem = z.looseObject({
  name: z.string().default('invalid'),
  path: z.array(z.union([z.string(), z.number()])).default([]),
  details: z.string().optional(),
});

const errorBody = z.object({
  sys: z.object({ id: z.string() }).optional(),
  message: z.string().optional(),
  details: z
    .object({ errors: z.array(fieldProblem) })
    .optional()
    .catch(undefined),
});

/** One failed rule of a 422, with a path such as `["fields", "slug", "es"]`. */
export type FieldProblem = z.infer<typeof fieldProblem>;

export class ApiError extends Error {
  /** The API's name for the error, such as `VersionMismatch`. */
  readonly id: string | undefined;
  readonly problems: FieldProblem[];

  /** A status of 0 means that no answer came. */
  constructor(
    readonly status: number,
    body?: unknown,
  ) {
    const { sys, message, details } = errorBody.safeParse(body).data ?? {};
    super(message ?? `The request failed with status ${status}.`);
    this.id = sys?.id;
    this.problems = details?.errors ?? [];
  }

  /** The same request may succeed later. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  version?: number;
  contentTypeId?: string;
  /** It creates something for a link, which a release sends only while that link stands. */
  isPart?: boolean | undefined;
  headers?: Record<string, string | undefined>;
}

/** Sends one request, with a path such as `/entries/abc`. Any failure is an `ApiError`. */
export type Api = <Reply>(path: string, options?: RequestOptions) => Promise<Reply>;

export function createApi(
  base: string,
  send: typeof fetch = (...request) => fetch(...request),
): Api {
  return async <Reply>(path: string, options: RequestOptions = {}): Promise<Reply> => {
    const { method, query = {}, body, version, contentTypeId } = options;
    const search = new URLSearchParams(present(query)).toString();
    const headers = present({
      'content-type': 'application/vnd.contentful.management.v1+json',
      'x-contentful-version': version,
      'x-contentful-content-type': contentTypeId,
      ...options.headers,
    });

    let response: Response;
    let reply: Reply;
    try {
      const signal = AbortSignal.timeout(timeoutMilliseconds);
      const request = { method, headers, body: JSON.stringify(body), signal };
      response = await send(base + path + (search && `?${search}`), request);
      const isJson =
        response.headers.get('content-type')?.includes('json') && response.status !== 204;
      reply = isJson ? await response.json() : undefined;
    } catch {
      throw new ApiError(0);
    }
    if (!response.ok) throw new ApiError(response.status, reply);
    return reply;
  };
}

function present(
  values: Record<string, string | number | boolean | undefined>,
): [string, string][] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
}

/** The same API, with entries and assets as a release has them. The outermost release counts. */
export function apiWithin(api: Api, release: string): Api {
  const isContent = /^\/(entries|assets|search)(?!\/[^/]+\/snapshots)/;
  return (path, options) => {
    if (!isContent.test(path)) return api(path, options);
    const query = { ...options?.query, part: options?.isPart };
    return api(`/releases/${release}${path}`, { ...options, query });
  };
}

/** Reads a list of the API to its end. Some lists, such as snapshots, have no total. */
export function readAll<Item>(
  api: Api,
  path: string,
  query: RequestOptions['query'] = {},
  limit = 100,
): Promise<Item[]> {
  const read = (paging: Paging): Promise<ListPage<Item>> =>
    api(path, { query: { ...query, ...paging } });
  return readPages(read, { limit });
}
