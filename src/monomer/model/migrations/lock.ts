// One run at a time. The lock is an entry, and the CMS's version check decides who gets it.
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { isApiError } from '../../engine/management';
import type { StoredEntry } from '../../engine/stored-entries';
import { UserError } from '../../shared/user-error';
import { fieldsOf, type Ledger } from './ledger';

export const lockId = 'migration-lock';

export interface LockTimes {
  /** A lock that is not renewed for this long belongs to a run that died. */
  expiryMilliseconds: number;
  patienceMilliseconds: number;
}

const standardTimes: LockTimes = { expiryMilliseconds: 20_000, patienceMilliseconds: 600_000 };
const holder = { name: `Process ${process.pid} on ${hostname()}` };

function unlessRefused<Result>(request: Promise<Result>): Promise<Result | undefined> {
  return request.catch((error: unknown) => {
    if (isApiError(error, 'VersionMismatch') || isApiError(error, 'NotFound')) return undefined;
    throw error;
  });
}

async function acquire(
  ledger: Ledger,
  times: LockTimes,
  report?: (line: string) => void,
): Promise<StoredEntry> {
  const start = Date.now();
  for (let attempt = 0; ; attempt++) {
    const held = await ledger.find(lockId);
    const isFree = !held || Date.now() - Date.parse(held.sys.updatedAt) > times.expiryMilliseconds;
    const own =
      isFree && (await unlessRefused(ledger.replace(lockId, held, { ...holder, data: { start } })));
    if (own) return own;
    const other = held ? String(fieldsOf(held).name) : 'Another run';
    if (Date.now() - start > times.patienceMilliseconds)
      throw new UserError(`${other} is still migrating this environment. Try again later.`);
    if (attempt === 0) report?.(`${other} is migrating this environment. Waiting for it.`);
    await sleep(Math.min(500, times.expiryMilliseconds / 4));
  }
}

/** `work` calls `confirm` before it writes, which throws if another run has taken the lock over. */
export async function withLock<Result>(
  ledger: Ledger,
  {
    lockTimes: times = standardTimes,
    report,
  }: { lockTimes?: LockTimes; report?: (line: string) => void },
  work: (confirm: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  let own: StoredEntry | undefined = await acquire(ledger, times, report);
  let renewedAt = Date.now();
  let renewal = Promise.resolve();
  const interval = times.expiryMilliseconds / 4;

  async function renewIfDue(): Promise<void> {
    const now = Date.now();
    if (!own || now - renewedAt < interval / 2) return;
    own = await unlessRefused(ledger.replace(lockId, own, { ...holder, data: { now } }));
    renewedAt = now;
  }
  const renew = (): Promise<void> => (renewal = renewal.then(renewIfDue, renewIfDue));
  // A renewal that fails here is tried again by `confirm`, which reports it.
  const timer = setInterval(() => void renew().catch(() => undefined), interval);
  try {
    return await work(async () => {
      await renew();
      if (!own) throw new UserError('This run stalled, and another took its lock. Run it again.');
    });
  } finally {
    clearInterval(timer);
    // Left behind, it expires.
    await renew()
      .then(() => own && ledger.remove(lockId))
      .catch(() => undefined);
  }
}
