import timers from 'node:timers/promises';
import { messageOf } from '../../shared/user-error';
import { log } from '../log';
import type { Changes } from './publications';

const settleMilliseconds = 50;
/** The longest that a stream of changes keeps a batch open. */
const burstMilliseconds = 2000;
const retryMilliseconds = 2000;

/** Webhooks come one at a time and are answered at once, so that a burst is indexed in batches. */
export class ChangeQueue<Result> {
  private open?: Changes;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly apply: (changes: Changes) => Promise<Result>) {}

  /** Whoever opens a batch gets to wait for its end. */
  add(changes: Changes): Promise<Result> | undefined {
    if (this.open) {
      for (const [key, item] of changes) this.open.set(key, item);
      return undefined;
    }
    const batch = (this.open = new Map(changes));
    return this.inTurn(() => this.run(batch));
  }

  /** Runs other work on the indexes between two batches. */
  inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.last.then(work);
    this.last = outcome.catch(() => undefined);
    return outcome;
  }

  private async run(batch: Changes): Promise<Result> {
    const deadline = Date.now() + burstMilliseconds;
    for (let size = 0; size < batch.size && Date.now() < deadline;) {
      size = batch.size;
      await timers.setTimeout(settleMilliseconds);
    }
    this.open = undefined;
    return this.applyPatiently(batch);
  }

  private async applyPatiently(batch: Changes): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.apply(batch);
      } catch (error) {
        if (attempt % 30 === 0) log.error({ cause: messageOf(error) }, 'Indexing failed; retrying');
        await timers.setTimeout(retryMilliseconds, undefined, { ref: false });
      }
    }
  }
}
