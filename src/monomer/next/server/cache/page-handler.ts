// Where Next keeps its pages when the front server runs it: compressed in memory, and in Redis too
// if there is one. All else that Next caches stays with its own handler.
import { createRequire } from 'node:module';
import { deserialize, serialize } from 'node:v8';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { CacheHandlerValue } from 'next/dist/server/lib/incremental-cache';
import type FileSystemCache from 'next/dist/server/lib/incremental-cache/file-system-cache';
import { holdScripts } from '../../../engine/page/later-scripts';
import type { LocalPages } from './local-pages';
import type { SharedPages } from './shared-pages';

const { default: NextHandler }: { default: typeof FileSystemCache } = createRequire(
  import.meta.url,
)('next/dist/server/lib/incremental-cache/file-system-cache');

/** How long a page counts as fresh while other sites' expiries cannot be heard. */
const aloneSeconds = 30;

export interface PageStores {
  local: LocalPages;
  shared?: SharedPages;
  /** Expires tags in this process. */
  expire: (tags: readonly string[]) => void;
}

function pack(entry: CacheHandlerValue): Buffer {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 2 };
  // A copy, since zlib's own buffer is larger than its contents.
  return Buffer.copyBytesFrom(brotliCompressSync(serialize(entry), { params }));
}

function unpack(packed: Buffer): CacheHandlerValue {
  const entry: CacheHandlerValue = deserialize(brotliDecompressSync(packed));
  return entry;
}

function shortLived(entry: CacheHandlerValue): CacheHandlerValue {
  const { revalidate, expire } = entry.cacheControl ?? {};
  const seconds = Math.min(revalidate || aloneSeconds, aloneSeconds);
  return { ...entry, cacheControl: { revalidate: seconds, expire } };
}

/** Call it before Next starts. Unlike the `cacheHandler` option, this hook takes a class. */
export function installPageHandler({ local, shared, expire }: PageStores): void {
  /** Next makes one for each request. */
  class PageHandler extends NextHandler {
    private readonly startedAt = local.position;
    private sharedStart?: number;

    override async get(
      ...request: Parameters<FileSystemCache['get']>
    ): Promise<CacheHandlerValue | null> {
      const [key, { kind }] = request;
      const page = String(kind) === 'APP_PAGE' && (local.get(key) ?? (await this.fromRedis(key)));
      if (!page) return super.get(...request);
      const entry = unpack(page.packed);
      return shared?.isInStep === false ? shortLived(entry) : entry;
    }

    override async set(...request: Parameters<FileSystemCache['set']>): Promise<void> {
      const [key, value, context] = request;
      if (context.fetchCache || !value || !('rscData' in value)) return super.set(...request);
      // Next answers the first visitor from this same object.
      value.html = holdScripts(value.html);
      const { cacheControl } = context;
      const tags = String(value.headers?.['x-next-cache-tags']).split(',');
      const page = { tags, packed: pack({ value, cacheControl, lastModified: Date.now() }) };
      if (local.offer(key, page, this.startedAt) && this.sharedStart !== undefined) {
        void shared?.set(key, page, this.sharedStart);
      }
    }

    override async revalidateTag(
      ...request: Parameters<FileSystemCache['revalidateTag']>
    ): Promise<void> {
      const tags = [request[0]].flat();
      if (tags.length === 0) return;
      expire(tags);
      await Promise.all([super.revalidateTag(...request), shared?.expire(tags)]);
    }

    private async fromRedis(key: string): Promise<ReturnType<LocalPages['get']>> {
      const { page, position } = (await shared?.get(key)) ?? {};
      this.sharedStart ??= position;
      return page && local.offer(key, page, this.startedAt) ? page : undefined;
    }
  }

  Reflect.set(globalThis, Symbol.for('@next/cache-handlers'), { FetchCache: PageHandler });
}
