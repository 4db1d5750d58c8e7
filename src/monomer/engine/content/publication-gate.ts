// The embedded CMS marks each reply with its latest publication of several items. A reply is held
// back until the caches have dropped what that publication changed, and a read that straddles one is
// done again, so that nobody is shown part of it.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { publicationHeader } from '../../shared/publications';
import { processState } from '../process-state';
import { cacheTags } from './cache-tags';

/** How long a publication's webhook may take, before every page is made anew in its place. */
const webhookMilliseconds = 1000;
/** How long the indexes may take to follow one, before they are searched as they are. */
const indexingMilliseconds = { toBegin: 2000, toWrite: 7000 };
/** Publications that never pause must not keep a visitor waiting for ever. */
const retryMilliseconds = 15_000;

export class PublicationGate {
  /** Drops all that is kept. Without it no webhook is waited for, as nothing is kept. */
  onUnannounced?: () => void;
  /** Counts the publications that the caches have followed. */
  count = 0;
  private readonly followed = new LRUCache<string, true>({ max: 100 });
  /** By publication, until when searches wait for the indexes to have it; 0 once they do. */
  private readonly awaited = new LRUCache<string, number>({ max: 100 });
  /** Set while nothing is kept, when whichever state the CMS is in will do. */
  private blank?: object = {};
  private readonly within = new AsyncLocalStorage<{ isOpen: boolean }>();
  private readonly listeners = new Set<() => void>();

  /** Hears the tags of a change, in the same turn as the caches. */
  hear(tags: readonly string[]): void {
    for (const tag of tags) {
      const [, kind, id = ''] = /^(publication|indexing|indexed):(.*)/.exec(tag) ?? [];
      if (kind === 'publication' && !this.followed.has(id)) this.follow(id);
      if (kind === 'indexing' && this.awaited.get(id) !== 0) this.awaitIndexes(id, 'toWrite');
      if (kind === 'indexed') this.awaited.set(id, 0);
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
    // The outermost read does it all again.
    if (this.within.getStore()?.isOpen) return read();
    const deadline = performance.now() + retryMilliseconds;
    for (;;) {
      const { count } = this;
      const attempt = { isOpen: true };
      const reading = this.within.run(attempt, read);
      await reading.catch(() => undefined);
      attempt.isOpen = false;
      if (count === this.count || performance.now() > deadline) return reading;
    }
  }

  /** Waits for the indexes to have what pages show, or for a publication that outdates the read. */
  async untilIndexed(): Promise<void> {
    const { count } = this;
    const left = (): number =>
      count === this.count ? Math.max(0, ...this.awaited.values()) - performance.now() : 0;
    while (left() > 0) await this.until(() => left() <= 0, left());
  }

  private follow(id: string): void {
    this.followed.set(id, true);
    this.count++;
    if (!this.awaited.has(id)) this.awaitIndexes(id, 'toBegin');
  }

  private awaitIndexes(id: string, stage: keyof typeof indexingMilliseconds): void {
    this.awaited.set(id, performance.now() + indexingMilliseconds[stage]);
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
