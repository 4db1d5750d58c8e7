// The embedded CMS marks each reply with its latest publication of several items. A reply is held
// back until the caches have dropped what that publication changed, and a read that straddles one is
// done again, so that nobody is shown part of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { publicationHeader } from '../../shared/publications';
import { processState } from '../process-state';
import { cacheTags } from './cache-tags';

/** How long a publication's webhook may take, before every page is made anew in its place. */
const webhookMilliseconds = 1000;
/** How long the indexes may take to follow one, before they are searched as they are. */
const indexingMilliseconds = 3000;
/** Publications that never pause must not keep a visitor waiting for ever. */
const retryMilliseconds = 5000;

export class PublicationGate {
  /** Drops all that is kept. Without it no webhook is waited for, as nothing is kept. */
  onUnannounced?: () => void;
  /** Counts the publications that the caches have followed. */
  count = 0;
  private readonly followed = new LRUCache<string, true>({ max: 100 });
  private readonly announced = new LRUCache<string, true>({ max: 100 });
  private readonly indexed = new LRUCache<string, true>({ max: 100 });
  private latest?: { id: string; at: number };
  /** Set while nothing is kept, when whichever state the CMS is in will do. */
  private blank?: object = {};
  private readonly listeners = new Set<() => void>();

  /** Hears the tags of a change, in the same turn as the caches. */
  hear(tags: readonly string[]): void {
    for (const tag of tags) {
      const [, kind, id = ''] = /^(publication|indexed):(.*)/.exec(tag) ?? [];
      if (kind === 'indexed') this.indexed.set(id, true);
      if (kind === 'publication' && !this.announced.has(id)) {
        this.announced.set(id, true);
        this.latest = { id, at: performance.now() };
        this.follow(id);
      }
    }
    if (tags.includes(cacheTags.everything)) this.blank = {};
    for (const listener of this.listeners) listener();
  }

  /** Sends a request for published content. */
  async pass(send: () => Promise<Response>): Promise<Response> {
    const { blank } = this;
    const response = await send();
    const id = response.headers.get(publicationHeader) ?? 'none';
    if (!response.ok) return response;
    if (blank && blank === this.blank) {
      this.blank = undefined;
      this.followed.set(id, true);
    }
    if (this.followed.has(id)) return response;
    if (this.onUnannounced) await this.until(() => this.followed.has(id), webhookMilliseconds);
    if (this.followed.has(id)) return response;
    this.follow(id);
    this.onUnannounced?.();
    return response;
  }

  /** Gives what `read` makes of one state of the content. It may run several times. */
  async whole<Result>(read: () => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + retryMilliseconds;
    for (;;) {
      const { count } = this;
      const reading = read();
      await reading.catch(() => undefined);
      if (count === this.count || performance.now() > deadline) return reading;
    }
  }

  /** Waits for the search indexes to have what pages show. */
  async untilIndexed(): Promise<void> {
    const left = (this.latest?.at ?? -Infinity) + indexingMilliseconds - performance.now();
    if (left > 0) await this.until(() => this.indexed.has(this.latest?.id ?? ''), left);
  }

  private follow(id: string): void {
    this.followed.set(id, true);
    this.count++;
  }

  private async until(isDone: () => boolean, milliseconds: number): Promise<void> {
    if (isDone()) return;
    let listener = (): void => undefined;
    const heard = new Promise<void>((resolve) => (listener = () => void (isDone() && resolve())));
    this.listeners.add(listener);
    await Promise.race([heard, sleep(milliseconds, undefined, { ref: false })]);
    this.listeners.delete(listener);
  }
}

export const publicationGate: PublicationGate = processState('gate', () => new PublicationGate());
