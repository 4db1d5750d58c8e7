import { Redis } from 'ioredis';
import { UserError } from '../shared/user-error';
import { processState } from './process-state';

const silenceMilliseconds = 3000;
const retryMilliseconds = 500;

/** A connection whose commands fail at once while Redis is away, and which returns by itself. */
export function connectRedis(url: string): Redis {
  if (!URL.canParse(url) || !/^rediss?:/.test(url)) {
    throw new UserError('REDIS_URL must be an address such as redis://127.0.0.1:6379.');
  }
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    connectTimeout: silenceMilliseconds,
    socketTimeout: silenceMilliseconds,
    retryStrategy: () => retryMilliseconds,
  });
  // Each caller sees its own command fail. Unheard, this would be printed at every retry.
  return redis.on('error', () => undefined);
}

/** The process's one connection for commands, if `REDIS_URL` is set. */
export function sharedRedis(): Redis | undefined {
  const url = process.env.REDIS_URL;
  return url ? processState('redis', () => connectRedis(url)) : undefined;
}
