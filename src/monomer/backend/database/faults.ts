import { messageOf } from '../../shared/user-error';
import { log } from '../log';

/** The database or the bucket could not be reached, or the connection broke. A later request tries afresh. */
export class StoreDownError extends Error {
  constructor(
    cause: unknown,
    readonly part: 'database' | 'file store' = 'database',
  ) {
    // A host with several addresses fails with one error for each, and no message of its own.
    super(messageOf(cause instanceof AggregateError ? cause.errors[0] : cause));
  }
}

export interface StoreFault {
  status: 503 | 507;
  message: string;
}

const noRoom = ['ENOSPC', 'EDQUOT', 'EFBIG', 'SQLITE_FULL', '53100'];
/** What SQLite makes of a quota, or of a limit on the size of files. */
const refusedWrites = ['SQLITE_IOERR_WRITE', 'SQLITE_IOERR_SHMSIZE'];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

function faultOf(error: unknown): StoreFault | undefined {
  if (error instanceof StoreDownError) {
    return { status: 503, message: `The ${error.part} cannot be reached. Try again shortly.` };
  }
  if ([...noRoom, ...refusedWrites].includes(codeOf(error))) {
    return { status: 507, message: "The server's disk is full, so nothing was saved." };
  }
  return undefined;
}

const quietMs = 30_000;
const lastReports = new Map<string, number>();

/** For what fails again at every attempt, and would otherwise fill the log. */
export function reportLasting(err: unknown, message: string): void {
  if (Date.now() - (lastReports.get(message) ?? 0) < quietMs) return;
  lastReports.set(message, Date.now());
  log.error({ err }, message);
}

/** What to tell a client, if the machine is at fault and the request may work later. It is logged. */
export function storeFault(error: unknown): StoreFault | undefined {
  const fault = faultOf(error);
  if (fault) reportLasting(error, fault.message);
  return fault;
}

const retryMs = 500;

/** Records what has already happened outside, which would otherwise be done a second time. */
export async function untilStored(
  write: () => Promise<unknown>,
  isStopped: () => boolean,
): Promise<void> {
  for (;;) {
    try {
      return void (await write());
    } catch (error) {
      if (isStopped() || !storeFault(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }
}
