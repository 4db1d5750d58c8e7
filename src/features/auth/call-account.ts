// The browser's way to the account API. The site adds the session's token on the way.

export interface AccountRequest {
  method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** As the API names it, such as `/Account/Favorite`. */
  path: string;
  query?: Record<string, string>;
  /** Sent as JSON, unless it is form data. */
  body?: unknown;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export interface Failure {
  ok: false;
  /** 0 if no answer came in time. */
  status: number;
  errorMessage?: string;
  /** Texts by field or by code. */
  errors: Record<string, string[] | undefined>;
  retryAfterSeconds?: number;
}

export type Outcome<Data = unknown> = { ok: true; data: Data } | Failure;

const patienceMilliseconds = 15_000;

export function accountUrl(path: string, query?: Record<string, string>): string {
  const search = new URLSearchParams(query).toString();
  return `/api/account${path}${search && `?${search}`}`;
}

function send({ method, path, query, body, ...request }: AccountRequest): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const patience = AbortSignal.timeout(patienceMilliseconds);
  return fetch(accountUrl(path, query), {
    method,
    // Access logs keep the referrer, and a page's address may name a form's category or hold a code.
    referrerPolicy: 'origin',
    headers: {
      ...(isJson && { 'content-type': 'application/json' }),
      ...(request.idempotencyKey && { 'idempotency-key': request.idempotencyKey }),
    },
    body: body instanceof FormData ? body : JSON.stringify(body),
    signal: request.signal ? AbortSignal.any([request.signal, patience]) : patience,
  });
}

/** Never throws, and ends within 15 seconds. */
export async function callAccount<Data = unknown>(request: AccountRequest): Promise<Outcome<Data>> {
  try {
    const response = await send(request);
    if (response.ok) return { ok: true, data: JSON.parse((await response.text()) || 'null') };
    const { errorMessage, errors = {} }: Partial<Failure> = await response.json().catch(() => ({}));
    const retryAfterSeconds = Number(response.headers.get('retry-after')) || undefined;
    return { ok: false, status: response.status, errorMessage, errors, retryAfterSeconds };
  } catch {
    return { ok: false, status: 0, errors: {} };
  }
}
