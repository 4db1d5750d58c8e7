import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { tooMany } from '../throttle';

/** A limit that is counted in this process's memory, and so leaves nothing in the database. */
export class PassingLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly what: string,
    mostIn15Minutes: number,
  ) {
    this.limiter = new RateLimiterMemory({ points: mostIn15Minutes, duration: 15 * 60 });
  }

  /** Counts one, or throws a 429. */
  async spend(subject: string): Promise<void> {
    await this.limiter.consume(subject).catch((error: unknown) => {
      throw error instanceof RateLimiterRes ? tooMany(this.what, error.msBeforeNext) : error;
    });
  }
}
