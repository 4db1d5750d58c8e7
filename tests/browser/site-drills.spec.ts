import { expect, test } from '@playwright/test';
import { launch } from '../support/programs';

test.skip(process.platform !== 'linux', 'the drills read /proc');

// They need the built site, so they run here and not beside the backend's drills.
for (const name of ['site-faults', 'unknown-urls']) {
  test(`the drill ${name} passes in its short form @full`, async () => {
    test.setTimeout(240_000);
    const drill = launch(['scripts/drill/index.mjs', name, '--short']);
    expect(await drill.ended, drill.output).toBe(0);
  });
}
