// The browser's way to the account API. The site adds the session's token on the way.
import { addressOf, splitRoute, type AccountInput } from './addresses';
import type { Inputs, Operations, Replies } from './operation';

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

export interface CallOptions {
  idempotencyKey?: string;
  /** Whose data the page shows. The call gets a 401 if someone else has signed in since. */
  userId?: string;
  signal?: AbortSignal;
}

/** Calls the operation that has this route. It never throws, and ends within 15 seconds. */
export type AccountCaller<Table extends Operations> = <
  Route extends keyof Inputs<Table> & keyof Replies<Table>,
>(
  route: Route,
  input: Inputs<Table>[Route],
  options?: CallOptions,
) => Promise<Outcome<Replies<Table>[Route]>>;

const patienceMilliseconds = 15_000;

/** The site's address for a route, as a link to a file needs it. */
export function accountAddress(route: string, input: AccountInput): string {
  return `/api/account${addressOf(route, input)}`;
}

function send(
  route: string,
  { body, ...input }: AccountInput,
  options: CallOptions,
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const patience = AbortSignal.timeout(patienceMilliseconds);
  return fetch(accountAddress(route, input), {
    method: splitRoute(route).method,
    // Access logs keep the referrer, and a page's address may name a form's category or hold a code.
    referrerPolicy: 'origin',
    headers: {
      ...(isJson && { 'content-type': 'application/json' }),
      ...(options.idempotencyKey && { 'idempotency-key': options.idempotencyKey }),
      ...(options.userId && { 'x-expected-user': options.userId }),
    },
    body: body instanceof FormData ? body : JSON.stringify(body),
    signal: options.signal ? AbortSignal.any([options.signal, patience]) : patience,
  });
}

async function call(
  route: string,
  input: AccountInput,
  options: CallOptions = {},
): Promise<Outcome> {
  try {
    const response = await send(route, input, options);
    if (response.ok) return { ok: true, data: JSON.parse((await response.text()) || 'null') };
    const { errorMessage, errors = {} }: Partial<Failure> = await response.json().catch(() => ({}));
    const retryAfterSeconds = Number(response.headers.get('retry-after')) || undefined;
    return { ok: false, status: response.status, errorMessage, errors, retryAfterSeconds };
  } catch {
    return { ok: false, status: 0, errors: {} };
  }
}

/** Only the table's type is taken, so a page downloads none of its schemas. */
export function accountCaller<Table extends Operations>(): AccountCaller<Table>;
export function accountCaller(): unknown {
  return call;
}
