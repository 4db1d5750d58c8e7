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

/** Sends the page that Next renders as a 200 with the status that it explains. */
export function sendAsNotFound(response: ServerResponse): void {
  intercept(response, 'writeHead', (writeHead, status, ...rest) => {
    response.setHeader('cache-control', 'no-store');
    response.removeHeader('etag');
    return status === 200 ? writeHead(404) : writeHead(status, ...rest);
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
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.setHeader('cache-control', 'no-store');
      end(html);
    });
    return response;
  });
}
