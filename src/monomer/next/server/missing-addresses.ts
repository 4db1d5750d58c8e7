// Counts the addresses that have no page, and tells the account service now and then.
import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';
import { accountApiUrl } from '../../engine/connection';
import { log } from '../../engine/log';
import { decodePath } from '../../engine/paths';
import { isKeepable, missingLimits } from '../../shared/missing-addresses';
import { signatureOf } from '../../shared/report-signature';

const reportMilliseconds = 5000;
/** An encoded letter takes up to nine characters. */
const longestUrlPath = missingLimits.pathLength * 9;

// What is asked for again stays, while a scanner's one-off paths push each other out.
const counts = new LRUCache<string, number>({ max: missingLimits.kept });
let timer: NodeJS.Timeout | undefined;

async function report(): Promise<void> {
  const most = [...counts.entries()]
    .sort(([, one], [, other]) => other - one)
    .slice(0, missingLimits.perReport);
  counts.clear();
  timer = undefined;
  const signature = signatureOf(most, process.env.NEXTAUTH_SECRET ?? '');
  const reply = await fetch(`${accountApiUrl()}/MissingAddress/Report`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ counts: most, signature }),
    redirect: 'error',
    signal: AbortSignal.timeout(reportMilliseconds),
  });
  await reply.body?.cancel();
}

/** Nothing of the request is kept but its path, and that only if it says nothing of a person. */
export function countMissing({ method, headers }: IncomingMessage, urlPath: string): void {
  // A browser that fetches a link ahead asks again if the visitor follows it.
  if (method !== 'GET' || headers['sec-purpose'] || urlPath.length > longestUrlPath) return;
  const path = decodePath(urlPath);
  if (!isKeepable(path) || path.startsWith('/_next/')) return;
  counts.set(path, (counts.get(path) ?? 0) + 1);
  timer ??= setTimeout(() => {
    report().catch((err: unknown) => log.debug({ err }, 'Missing addresses were not reported'));
  }, reportMilliseconds).unref();
}
