// From the request that publishes a release of 200 items until a visitor's request shows it.
import { setTimeout as sleep } from 'node:timers/promises';
import { link } from '../../tests/support/editor';
import { makeRelease } from '../../tests/support/site-publishing';
import { withDemoSite } from './demo-site';
import { awaitText, read, timed } from './measure';
import { timing, type Row } from './report';

const size = 200;
const shown = 10;
const rounds = 10;
const warmUps = 2;

export function measure(): Promise<Row[]> {
  return withDemoSite(async ({ editor, origin }) => {
    const passages = [];
    for (let index = 0; index < size; index++) {
      passages.push(await editor.publish('textBlock', { title: 'Title' }));
    }
    // The page shows those that the release writes last.
    const items = passages.slice(-shown).map(link);
    const block = await editor.publish('richTextContainer', { variant: 'plain text block', items });
    const url = origin + (await editor.page([block])).path;

    async function timeOf(
      some: readonly { sys: { id: string } }[],
      title: string,
    ): Promise<number> {
      const release = await makeRelease(editor.management, title);
      for (const passage of some) await release.edit(passage, { title });
      await sleep(1000);
      await read(url);
      return timed(() => release.publish().then(() => awaitText(url, title)));
    }
    const [all, one]: [number[], number[]] = [[], []];
    for (let round = 0; round < warmUps + rounds; round++) {
      one.push(await timeOf(passages.slice(-1), `One ${round}.`));
      all.push(await timeOf(passages, `All ${round}.`));
    }
    const baseline = { name: 'a release of one', samples: one.slice(warmUps) };
    return [
      timing(`Release of ${size} items to visible`, all.slice(warmUps), baseline, { median: 1000 }),
    ];
  });
}
