import pino, { type Logger } from 'pino';

export const log: Logger = pino({
  base: { name: 'backend' },
  level: process.env.LOG_LEVEL ?? 'info',
});
