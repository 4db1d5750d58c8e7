import pino, { type Logger } from 'pino';

export const log: Logger = pino({ base: undefined, level: process.env.LOG_LEVEL ?? 'info' });
