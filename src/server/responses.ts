import type { ServerResponse } from 'node:http';

type Method = (...parameters: unknown[]) => unknown;

/** Next writes straight to Node's response, so changing its answer means standing in its way. */
function intercept(
  response: ServerResponse,
  name: 'writeHead' | 'write' | 'end',
  replace: (original: Method, ...parameters: unknown[]) => unknown,
): void {
  const method = response[name].bind(response);
  const original: Method = (...parameters) => Reflect.apply(method, response, parameters);
  Reflect.set(response, name, (...parameters: unknown[]) => replace(original, ...parameters));
}

/** Runs when the headers are complete, and can still be changed. */
export function beforeHead(response: ServerResponse, change: () => void): void {
  intercept(response, 'writeHead', (writeHead, status, ...rest) => {
    response.statusCode = Number(status);
    const given = rest.find((parameter) => typeof parameter === 'object');
    for (const [name, value] of Object.entries<string>({ ...given }))
      response.setHeader(name, value);
    change();
    return writeHead(response.statusCode);
  });
}

/** Passes on the bytes that were sent, if they were wanted, complete and few enough. */
export function recordBody(
  response: ServerResponse,
  isWanted: () => boolean,
  maxBytes: number,
  onComplete: (body: Buffer) => void,
): void {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (const name of ['write', 'end'] as const) {
    intercept(response, name, (send, chunk, ...rest) => {
      // Sending settles the headers, so it comes first.
      const result = send(chunk, ...rest);
      const data = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      if (data instanceof Uint8Array) {
        bytes += isWanted() ? data.length : Infinity;
        if (bytes <= maxBytes) chunks.push(data);
      }
      if (name === 'end' && bytes > 0 && bytes <= maxBytes && !response.destroyed) {
        onComplete(Buffer.concat(chunks));
      }
      return result;
    });
  }
}

/** Sends the page that Next renders as a 200 with the status that it explains. */
export function sendAsNotFound(response: ServerResponse): void {
  beforeHead(response, () => {
    response.setHeader('cache-control', 'no-store');
    response.removeHeader('etag');
    if (response.statusCode === 200) response.statusCode = 404;
  });
}

/** If Next answers 500, sends this HTML in place of its bare text. */
export function replaceFailure(response: ServerResponse, page: () => Promise<string>): void {
  let isReplacing = false;
  const isHeld = (status: unknown = response.statusCode): boolean => status === 500 && !isReplacing;

  intercept(response, 'writeHead', (writeHead, status, ...rest) =>
    isHeld(status) ? response : writeHead(status, ...rest),
  );
  intercept(response, 'write', (write, ...rest) => isHeld() || write(...rest));
  intercept(response, 'end', (end, ...rest) => {
    if (!isHeld()) return end(...rest);
    void page().then((html) => {
      isReplacing = true;
      for (const name of response.getHeaderNames()) {
        if (/^(content-(?!security)|etag|vary|x-nextjs-)/.test(name)) response.removeHeader(name);
      }
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.setHeader('cache-control', 'no-store');
      end(html);
    });
    return response;
  });
}
