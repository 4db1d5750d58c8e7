// Answers repeat requests from memory, already compressed, without waking Next.
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gunzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Shortcut } from '../admit';
import { beforeHead, recordBody } from '../responses';
import { keyOf, pathIn, secondsToKeep } from './sharing-rules';

const maxBodyBytes = 2 * 1024 * 1024;
const ownHeaders = new Set([
  'connection',
  'date',
  'keep-alive',
  'strict-transport-security',
  'transfer-encoding',
  'x-request-id',
]);

interface Remembered {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** Next speaks gzip only. */
async function asBrotli({ headers, body }: Remembered): Promise<Remembered> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 20 };
  const smaller = await promisify(brotliCompress)(await promisify(gunzip)(body), { params });
  return { headers: { ...headers, 'content-encoding': 'br' }, body: smaller };
}

function headersToKeep(response: ServerResponse): OutgoingHttpHeaders {
  const sent = Object.entries(response.getHeaders()).filter(([name]) => !ownHeaders.has(name));
  const headers: OutgoingHttpHeaders = { ...Object.fromEntries(sent), 'x-monomer-cache': 'HIT' };
  headers['x-nextjs-cache'] &&= 'HIT';
  return headers;
}

function flatten(headers: OutgoingHttpHeaders): string[] {
  return Object.entries(headers).flatMap(([name, values]) =>
    [values ?? []].flat().flatMap((value) => [name, String(value)]),
  );
}

function isUnchanged({ headers }: IncomingMessage, etag: unknown): boolean {
  const strong = (tag: string): string => tag.trim().replace(/^W\//, '');
  return !!headers['if-none-match']?.split(',').some((tag) => strong(tag) === strong(String(etag)));
}

export class ResponseMemory {
  private generation = 0;
  private readonly converting = new Set<string>();
  private readonly responses: LRUCache<string, Remembered & { flat: string[] }>;

  constructor(
    maxBytes: number,
    /** Hears of each request that was, or could next time be, answered from here. */
    private readonly onVisit?: (urlPath: string) => void,
  ) {
    this.responses = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ headers, body }, key) =>
        key.length + body.length + JSON.stringify(headers).length,
    });
  }

  /** For a response that has no header yet. Node sends a flat list with the least work. */
  readonly shortcut: Shortcut = (request) => {
    const key = keyOf(request);
    const found = key === undefined ? undefined : this.responses.get(key);
    if (key === undefined || !found) return undefined;
    return (response, own) => {
      this.onVisit?.(pathIn(key));
      const isHeld = isUnchanged(request, found.headers.etag);
      response.writeHead(isHeld ? 304 : 200, found.flat.concat(own));
      response.end(isHeld ? undefined : found.body);
    };
  };

  /** Sends the remembered response, if there is one. If not, it watches for one to remember. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const key = keyOf(request);
    if (key === undefined) return false;
    const found = this.responses.get(key);
    if (!found) {
      if (request.method === 'GET') this.watch(key, response);
      return false;
    }
    this.onVisit?.(pathIn(key));
    const isHeld = isUnchanged(request, found.headers.etag);
    response.writeHead(isHeld ? 304 : 200, found.headers).end(isHeld ? undefined : found.body);
    return true;
  }

  clear(): void {
    this.generation++;
    this.responses.clear();
  }

  private watch(key: string, response: ServerResponse): void {
    const { generation } = this;
    const keep = ({ headers, body }: Remembered, seconds: number): void => {
      // A response that began before a publish may show what was there before it.
      if (generation !== this.generation) return;
      const whole = { ...headers, 'content-length': body.length };
      // A copy, since a slice would hold on to all of its larger buffer.
      const remembered = { headers: whole, flat: flatten(whole), body: Buffer.copyBytesFrom(body) };
      this.responses.set(key, remembered, { ttl: seconds * 1000 });
    };

    let seconds = 0;
    let headers: OutgoingHttpHeaders = {};
    beforeHead(response, () => {
      seconds = secondsToKeep(response);
      if (seconds === 0) return;
      headers = headersToKeep(response);
      this.onVisit?.(pathIn(key));
    });
    recordBody(
      response,
      () => seconds > 0,
      maxBodyBytes,
      (body) => {
        if (!key.startsWith('br ') || headers['content-encoding'] !== 'gzip') {
          keep({ headers, body }, seconds);
        } else if (!this.converting.has(key)) {
          this.converting.add(key);
          void asBrotli({ headers, body })
            .then(
              (converted) => keep(converted, seconds),
              () => undefined,
            )
            .finally(() => this.converting.delete(key));
        }
      },
    );
  }
}
