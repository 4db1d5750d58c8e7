// The mark of an environment's latest publication of several items. It changes in their transaction.
import { randomUUID } from 'node:crypto';
import type { Records } from '../store/records';
import { createdSys } from '../versions';

const recordId = 'latest';

export async function markPublication(records: Records): Promise<string> {
  const mark = randomUUID();
  await records.put('Publication', { sys: createdSys('Publication', recordId), mark });
  return mark;
}

export async function latestPublication(records: Records): Promise<string | undefined> {
  return (await records.find('Publication', recordId))?.mark;
}
