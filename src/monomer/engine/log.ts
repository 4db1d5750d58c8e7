import type { Logger } from 'pino';
import { createLog } from '../shared/logging';

export const log: Logger = createLog('site');
