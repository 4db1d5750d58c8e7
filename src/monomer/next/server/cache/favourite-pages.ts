// The most visited pages are noted on disk, and made before the next process opens its port.
import { once } from 'node:events';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { log } from '../../../engine/log';

const mostPages = 50;
const warmingMilliseconds = 4000;
const savingMilliseconds = 30_000;

const saved = z.array(z.tuple([z.string().startsWith('/'), z.number()]));
const address = z.object({ port: z.number() });

export class FavouritePages {
  private readonly visits = new LRUCache<string, { count: number }>({ max: 2000 });
  private isCounting = false;
  private hasChanged = false;

  constructor(private readonly file: string) {}

  /** For a page that is the same for everyone. */
  count(urlPath: string): void {
    if (!this.isCounting) return;
    this.hasChanged = true;
    const known = this.visits.get(urlPath);
    if (known) known.count++;
    else this.visits.set(urlPath, { count: 1 });
  }

  /** Asks for as many as a few seconds allow, through a port of its own. Then it begins to count. */
  async warm(serve: RequestListener): Promise<void> {
    const pages = await readFile(this.file, 'utf8')
      .then((text) => saved.parse(JSON.parse(text)))
      .catch(() => []);
    // Halved, so that what was once visited gives way.
    for (const [urlPath, count] of pages) this.visits.set(urlPath, { count: count / 2 });
    if (pages.length > 0)
      await ask(
        pages.map(([urlPath]) => urlPath),
        serve,
      );
    this.isCounting = true;
    setInterval(() => this.save(), savingMilliseconds).unref();
    process.once('exit', () => this.save());
  }

  private save(): void {
    if (!this.hasChanged) return;
    this.hasChanged = false;
    const pages = [...this.visits].map(([urlPath, { count }]) => [urlPath, count] as const);
    const best = pages.sort(([, one], [, other]) => other - one).slice(0, mostPages);
    const partial = `${this.file}.${process.pid}`;
    try {
      mkdirSync(path.dirname(this.file), { recursive: true });
      writeFileSync(partial, JSON.stringify(best));
      renameSync(partial, this.file);
    } catch (err) {
      log.debug({ err }, 'The most visited pages were not noted');
    }
  }
}

async function ask(urlPaths: readonly string[], serve: RequestListener): Promise<void> {
  const server = createServer(serve).listen({ host: '127.0.0.1', port: 0, exclusive: true });
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${address.parse(server.address()).port}`;
  const deadline = Date.now() + warmingMilliseconds;
  const asking = async (): Promise<void> => {
    for (const urlPath of urlPaths) {
      if (Date.now() > deadline) return;
      const request = { headers: { 'accept-encoding': 'gzip, br' }, redirect: 'manual' } as const;
      await (await fetch(origin + urlPath, request)).arrayBuffer();
    }
  };
  // A page that fails, or a CMS that hangs, must not keep the site from opening.
  await Promise.race([asking().catch(() => undefined), sleep(warmingMilliseconds)]);
  server.close();
}
