// Pages and their expiry, shared through Redis. Expiries are numbered, and a page carries the
// number at which its render began, so no two machines' clocks are ever compared.
import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { cacheTags } from '../../../engine/content/cache-tags';
import { log } from '../../../engine/log';
import { messageOf } from '../../../shared/user-error';
import type { StoredPage } from './local-pages';

const heartbeatMilliseconds = 1000;
const pageSeconds = 2 * 60 * 60;

/** One command, so that no read on the same connection can come between its steps. */
const expireScript = `
  local number = redis.call('INCR', KEYS[1])
  for index = 3, #ARGV do redis.call('HSET', KEYS[2], ARGV[index], number) end
  redis.call('PUBLISH', ARGV[1], ARGV[2])`;

const announcement = z.object({ from: z.string(), tags: z.array(z.string()) });

export interface SharedOptions {
  commands: Redis;
  /** A second connection, which only listens. */
  listener: Redis;
  /** Sites with the same name show the same content. */
  site: string;
  /** Pages are shared within one build, and expiries among all. */
  build: string;
  /** Hears of the expiries that did not start with `expire`. */
  onExpiry: (tags: readonly string[]) => void;
}

export interface Lookup {
  page?: StoredPage;
  /** To store a page with, if it is rendered from now on. */
  position: number;
}

export class SharedPages {
  private state: 'starting' | 'in step' | 'behind' = 'starting';
  private readonly id = randomUUID();

  constructor(private readonly options: SharedOptions) {}

  /** False while an expiry could go unheard. */
  get isInStep(): boolean {
    return this.state === 'in step';
  }

  /** Resolves after the first try. From then on it keeps in step by itself. */
  async start(): Promise<void> {
    const { commands, listener } = this.options;
    listener.on('message', (_channel: string, text: string) => this.hear(text));
    const tries = [commands, listener].map(async (redis) => {
      redis.on('close', () => this.fallBehind('The connection closed.'));
      if (redis.status === 'ready') return;
      await new Promise((resolve) => redis.once('ready', resolve).once('close', resolve));
    });
    await Promise.all(tries);
    await this.beat();
  }

  async get(key: string): Promise<Lookup | undefined> {
    return this.attempt(async (redis) => {
      const [position, [tagList, packed, startedAt]] = await Promise.all([
        redis.get(this.key('position')).then(Number),
        redis.hmgetBuffer(this.pageKey(key), 'tags', 'packed', 'startedAt'),
      ]);
      if (!tagList || !packed) return { position };
      const tags = String(tagList).split(',');
      const expiries = await redis.hmget(this.key('expiries'), ...tags);
      const isCurrent = expiries.every((number) => Number(number) <= Number(String(startedAt)));
      return { position, page: isCurrent ? { tags, packed } : undefined };
    });
  }

  async set(key: string, { tags, packed }: StoredPage, startedAt: number): Promise<void> {
    await this.attempt((redis) =>
      redis
        .multi()
        .hset(this.pageKey(key), { tags: tags.join(','), packed, startedAt })
        .expire(this.pageKey(key), pageSeconds)
        .exec(),
    );
  }

  async expire(tags: readonly string[]): Promise<void> {
    if (!this.isInStep) return;
    await this.announce(tags).catch((error: unknown) => this.fallBehind(messageOf(error)));
  }

  private async announce(tags: readonly string[]): Promise<void> {
    const keys = [this.key('position'), this.key('expiries')];
    const message = JSON.stringify({ from: this.id, tags });
    await this.options.commands.eval(expireScript, 2, ...keys, this.key('news'), message, ...tags);
  }

  private hear(text: string): void {
    try {
      const { from, tags } = announcement.parse(JSON.parse(text));
      if (from !== this.id) this.options.onExpiry(tags);
    } catch (error) {
      this.fallBehind(messageOf(error));
    }
  }

  /** Subscribing again changes nothing, and finds out a connection that has gone silent. */
  private async beat(): Promise<void> {
    try {
      await this.options.listener.subscribe(this.key('news'));
      if (!this.isInStep) await this.catchUp();
    } catch (error) {
      this.fallBehind(messageOf(error));
    }
    setTimeout(() => void this.beat(), heartbeatMilliseconds).unref();
  }

  /** Nobody knows what was missed during an outage or before a start, so every site starts afresh. */
  private async catchUp(): Promise<void> {
    const wasAway = this.state === 'behind';
    await this.options.commands.incr(this.key('position'));
    this.state = 'in step';
    this.options.onExpiry([cacheTags.everything]);
    await this.announce([cacheTags.everything]);
    if (wasAway) log.info('Redis is back, and pages are shared again');
  }

  private fallBehind(cause: string): void {
    if (this.state !== 'behind') log.warn({ cause }, 'Redis is away; pages are cached here alone');
    this.state = 'behind';
  }

  private async attempt<Result>(
    command: (redis: Redis) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.isInStep ? command(this.options.commands).catch(() => undefined) : undefined;
  }

  private key(name: string): string {
    return `monomer:${this.options.site}:${name}`;
  }

  private pageKey(key: string): string {
    return this.key(`page:${this.options.build}:${key}`);
  }
}
