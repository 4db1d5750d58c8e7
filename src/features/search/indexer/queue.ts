import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../contracts/user-error';
import { log } from '../../../engine/log';
import type { Changes } from './follow';

const settleMilliseconds = 50;
/** The longest that a stream of changes keeps a batch open. */
const burstMilliseconds = 2000;
const retryMilliseconds = 2000;

export interface QueueWork<Result> {
  apply(changes: Changes): Promise<Result>;
  /** Records durably that changes are waiting, so that a start after a crash rebuilds. */
  setBehind(isBehind: boolean): Promise<void>;
}

/** Webhooks come one at a time and are answered at once, so that a burst is indexed in batches. */
export class ChangeQueue<Result> {
  private open?: Changes;
  private unfinished = 0;
  private last: Promise<unknown> = Promise.resolve();
  private marked?: Promise<void>;
  private unmarked: Promise<unknown> = Promise.resolve();

  constructor(private readonly work: QueueWork<Result>) {}

  /** Resolves when the changes are safe. Whoever opens a batch also gets to wait for its end. */
  async add(changes: Changes): Promise<{ applied?: Promise<Result> }> {
    this.unfinished++;
    try {
      await (this.marked ??= this.unmarked.then(() => this.work.setBehind(true)));
    } catch (error) {
      this.marked = undefined;
      this.unfinished--;
      throw error;
    }
    if (this.open) {
      for (const [id, type] of changes) this.open.set(id, type);
      this.unfinished--;
      return {};
    }
    const batch = (this.open = new Map(changes));
    const applied = this.last.then(() => this.run(batch));
    this.last = applied;
    return { applied };
  }

  private async run(batch: Changes): Promise<Result> {
    const deadline = Date.now() + burstMilliseconds;
    for (let size = 0; size < batch.size && Date.now() < deadline;) {
      size = batch.size;
      await sleep(settleMilliseconds);
    }
    this.open = undefined;
    const result = await this.applyPatiently(batch);
    if (--this.unfinished === 0) {
      this.marked = undefined;
      // If this fails, the next start rebuilds needlessly, and no more.
      this.unmarked = this.work.setBehind(false).catch(() => undefined);
    }
    return result;
  }

  private async applyPatiently(batch: Changes): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.work.apply(batch);
      } catch (error) {
        if (attempt % 30 === 0) log.error({ cause: messageOf(error) }, 'Indexing failed; retrying');
        await sleep(retryMilliseconds, undefined, { ref: false });
      }
    }
  }
}
