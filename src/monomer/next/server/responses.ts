import { STATUS_CODES, type ServerResponse } from 'node:http';
import { lengthHeader } from '../../engine/front-door';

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

/** A length lets a browser show a download's progress, and tell when it was cut short. */
export function restoreLength(response: ServerResponse): void {
  beforeHead(response, () => {
    const length = response.getHeader(lengthHeader);
    response.removeHeader(lengthHeader);
    if (length && !response.hasHeader('content-encoding'))
      response.setHeader('content-length', length);
  });
}

/** Sends the page that Next renders as a 200 with the status that it explains. */
export function sendAsNotFound(response: ServerResponse): void {
  beforeHead(response, () => {
    response.setHeader('cache-control', 'no-store');
    response.removeHeader('etag');
    if (response.statusCode === 200) response.statusCode = 404;
  });
}

/** If Next answers with this status, sends that page in place of its bare text. */
export function replaceStatus(
  response: ServerResponse,
  status: 404 | 500,
  page: () => Promise<Response>,
): void {
  let isReplacing = false;
  const isHeld = (sent: unknown = response.statusCode): boolean => sent === status && !isReplacing;

  async function prepare(): Promise<string> {
    const reply = await page();
    const html = await reply.text();
    if (!reply.ok && reply.status !== status) throw new Error('The status page failed too.');
    response.setHeader('content-type', 'text/html; charset=utf-8');
    for (const name of ['content-security-policy', 'x-frame-options']) {
      const value = reply.headers.get(name);
      if (value) response.setHeader(name, value);
    }
    return html;
  }

  intercept(response, 'writeHead', (writeHead, sent, ...rest) =>
    isHeld(sent) ? response : writeHead(sent, ...rest),
  );
  intercept(response, 'write', (write, ...rest) => isHeld() || write(...rest));
  intercept(response, 'end', (end, ...rest) => {
    if (!isHeld()) return end(...rest);
    for (const name of response.getHeaderNames()) {
      if (/^(content-(?!security)|etag|vary|x-nextjs-)/.test(name)) response.removeHeader(name);
    }
    response.setHeader('cache-control', 'no-store');
    void prepare()
      .catch(() => STATUS_CODES[status])
      .then((body) => {
        isReplacing = true;
        end(body);
      });
    return response;
  });
}
