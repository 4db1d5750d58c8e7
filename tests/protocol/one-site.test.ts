import { rm } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { claimForSite } from '../../src/monomer/backend/database/database';
import { temporaryFolder } from '../support/backend';
import { placeOf } from '../support/stores';

test('a store has one site at a time, or several that all have Redis', async () => {
  const place = await placeOf(await temporaryFolder());
  onTestFinished(() => rm(place.dataDir, { recursive: true }));
  const refusal = 'is already served by another site';

  const alone = await claimForSite(place, false);
  for (const hasRedis of [false, true])
    await expect(claimForSite(place, hasRedis)).rejects.toThrow(refusal);
  await alone();

  const sharing = [await claimForSite(place, true), await claimForSite(place, true)];
  await expect(claimForSite(place, false)).rejects.toThrow(refusal);
  for (const release of sharing) await release();
  const again = await claimForSite(place, false);
  await again();
});
