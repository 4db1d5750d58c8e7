import type { Logger } from 'pino';
import { createLog } from '../contracts/logging';

export const log: Logger = createLog('backend');
