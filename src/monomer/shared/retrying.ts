// How every call to another service waits, and tries again.
import { requestIdHeaders } from './request-id';

export interface Patience {
  /** For one try. A streamed reply has only to begin within it. */
  tryMilliseconds: number;
  /** No try begins later than this after the first. */
  totalMilliseconds: number;
  /** How many tries may fail. A 429 is no failure, so only the time bounds those. */
  failures: number;
  /** It doubles with each try. */
  firstPauseMilliseconds: number;
  /** Whether a service that is not listening is waited for. */
  awaitsRestart?: boolean;
}

/** While somebody waits for a page. */
export const visitorPatience: Patience = {
  tryMilliseconds: 8000,
  totalMilliseconds: 5000,
  failures: 4,
  firstPauseMilliseconds: 50,
};

export interface Call extends RequestInit {
  headers?: Record<string, string>;
  duplex?: 'half';
  /** Whether it does no harm if it arrives twice. */
  isRepeatable: boolean;
  /** Gives a large reply as it begins. Otherwise it is read whole, and must be JSON. */
  streams?: boolean;
  patience?: Patience;
  /** Hears that a try may have arrived, though no reply says so. */
  onDoubt?: () => void;
}

const longestPauseMilliseconds = 8000;
/** A file of up to this size is read whole, so that one that is cut short can be asked for again. */
const smallFileBytes = 512 * 1024;

/** A gateway may answer 200 with nothing, or with a page of its own. */
async function whole(response: Response): Promise<Response> {
  const text = await response.text();
  if (response.status === 200 && !/^\s*[[{]/.test(text)) throw new Error('The reply is not JSON.');
  return new Response(text || null, response);
}

/** Even an empty file has a type. */
async function begun(response: Response, { method = 'GET' }: Call): Promise<Response> {
  const { status, headers } = response;
  if (method !== 'GET' || status !== 200) return response;
  const length = Number(headers.get('content-length') ?? Infinity);
  if (length === 0 && !headers.has('content-type')) throw new Error('The reply is empty.');
  return length <= smallFileBytes ? new Response(await response.arrayBuffer(), response) : response;
}

async function tryOnce(url: string | URL, call: Call, milliseconds: number): Promise<Response> {
  const deadline = new AbortController();
  const expire = (): void => deadline.abort(new Error(`No reply came in ${milliseconds} ms.`));
  const timer = setTimeout(expire, milliseconds);
  try {
    const headers = { ...requestIdHeaders(), ...call.headers };
    const response = await fetch(url, { ...call, headers, signal: deadline.signal });
    return await (call.streams ? begun(response, call) : whole(response));
  } finally {
    clearTimeout(timer);
  }
}

function neverArrived({ cause }: Error): boolean {
  return cause instanceof Error && Reflect.get(cause, 'code') === 'ECONNREFUSED';
}

function askedPause({ headers }: Response): number {
  const seconds = headers.get('x-contentful-ratelimit-reset') ?? headers.get('retry-after');
  return Math.max(0, Number(seconds) || 0) * 1000;
}

/**
 * `fetch`, tried again after a 429, and if the call is repeatable after a 5xx or a lost reply.
 * When patience ends, the last reply is returned, or the last failure thrown.
 */
export async function fetchPatiently(url: string | URL, call: Call): Promise<Response> {
  const patience = call.patience ?? visitorPatience;
  const lastStart = Date.now() + patience.totalMilliseconds;
  let failures = 0;

  function mayRepeat(outcome: Response | Error): boolean {
    if (call.body instanceof ReadableStream) return false;
    if (outcome instanceof Response && outcome.status < 500) return outcome.status === 429;
    if (++failures >= patience.failures) return false;
    if (outcome instanceof Error && neverArrived(outcome)) return patience.awaitsRestart === true;
    call.onDoubt?.();
    return call.isRepeatable;
  }

  for (let tries = 0; ; tries++) {
    const outcome = await tryOnce(url, call, patience.tryMilliseconds).catch((error: unknown) =>
      error instanceof Error ? error : new Error(String(error)),
    );
    const most = Math.min(patience.firstPauseMilliseconds * 2 ** tries, longestPauseMilliseconds);
    const asked = outcome instanceof Response ? askedPause(outcome) : 0;
    // The random part keeps calls that failed together from returning together.
    const pause = asked + (most * (1 + Math.random())) / 2;
    if (!mayRepeat(outcome) || Date.now() + pause > lastStart) {
      if (outcome instanceof Error) throw outcome;
      return outcome;
    }
    if (outcome instanceof Response) void outcome.body?.cancel().catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
