import { createHmac } from 'node:crypto';
import type { Redis } from 'ioredis';
import { tooMany } from 'monomer/backend';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';

export interface Sharing {
  redis: Redis;
  /** Keeps the subjects in Redis from being read or guessed. */
  secret: string;
}

/** A limit that leaves nothing in the database. It is counted in memory, and in Redis if there is one. */
export class PassingLimit {
  private readonly own: RateLimiterMemory;
  private readonly shared?: RateLimiterRedis;

  constructor(
    private readonly what: string,
    mostIn15Minutes: number,
    private readonly sharing?: Sharing,
  ) {
    const limit = {
      points: mostIn15Minutes,
      duration: 15 * 60,
      keyPrefix: `monomer:limit:${what}`,
    };
    this.own = new RateLimiterMemory(limit);
    this.shared = sharing && new RateLimiterRedis({ ...limit, storeClient: sharing.redis });
  }

  /** Counts one, or throws a 429. What must leave no trace never leaves this process. */
  async spend(subject: string, { leavesNoTrace = false } = {}): Promise<void> {
    await this.own.consume(subject).catch(this.refuseIfSpent);
    if (leavesNoTrace || !this.sharing) return;
    const key = createHmac('sha256', this.sharing.secret).update(subject).digest('base64url');
    await this.shared?.consume(key).catch(this.refuseIfSpent);
  }

  /** Any other failure is Redis being away, and then the count in memory stands alone. */
  private readonly refuseIfSpent = (error: unknown): void => {
    if (error instanceof RateLimiterRes) throw tooMany(this.what, error.msBeforeNext);
  };
}
