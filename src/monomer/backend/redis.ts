import type { Redis } from 'ioredis';
import { reportLasting } from './database/faults';

/** While Redis is away its commands fail at once, and it is tried again every second. */
export async function connectRedis(url: string): Promise<Redis> {
  const { Redis } = await import('ioredis');
  return new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 500,
    retryStrategy: () => 1000,
  }).on('error', ({ message }: Error) => {
    // The whole error would show the command that failed, which may be the login.
    reportLasting(new Error(message), 'Redis cannot be reached, so limits are counted in memory');
  });
}
