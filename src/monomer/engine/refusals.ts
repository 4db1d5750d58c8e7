import { readBlob, TooLargeError } from '../shared/body';
import { isDeeperThan } from '../shared/values/json';

/** As the embedded backend allows. Code that walks a body need fear no overflow of its stack. */
export const jsonDepth = 100;

/** Ends a request with an error in the Management API's shape. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly id: string,
    message: string,
  ) {
    super(message);
  }
}

/** Answers with what `respond` gives or the refusal that it throws. Neither may be cached. */
export async function refusing(respond: () => Promise<Response>): Promise<Response> {
  const response = await respond().catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    const { status, id, message } = error;
    return Response.json({ sys: { type: 'Error', id }, message }, { status });
  });
  response.headers.set('cache-control', 'no-store');
  return response;
}

/** A request's body, or a refusal as soon as it is known to pass the limit. */
export function readBody(request: Request, limit: number): Promise<Blob> {
  return readBlob(request, limit).catch((error: unknown) => {
    if (!(error instanceof TooLargeError)) throw error;
    throw new Refusal(413, 'PayloadTooLarge', `The request may have ${limit} bytes at most.`);
  });
}

export async function readLimited(request: Request, limit: number): Promise<string> {
  return (await readBody(request, limit)).text();
}

/** Nothing if it is not JSON, or is nested too deep. */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isDeeperThan(jsonDepth, value) ? undefined : value;
  } catch {
    return undefined;
  }
}
