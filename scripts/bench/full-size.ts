// The first render of a page at the demo's size and at ten times it, and memory under load there.
import type { EntryProps } from 'contentful-management';
import { plainBaseline } from './baseline';
import { browse } from './browse';
import { demoBlocks } from './demo-blocks';
import { withDemoSite, type DemoSite } from './demo-site';
import { generateCatalogue } from './generator';
import { untilIdle } from './idle';
import { percentile, read, timed } from './measure';
import { peakMegabytes } from './memory';
import { amount, times, timing, type Row } from './report';

const rounds = 20;
const warmUps = 5;
const loadSeconds = 60;
/** Medians of the same work differ by about this much between runs. */
const noise = 1.1;

/** Each round has a page of its own, which no cache has seen. */
async function firstRenders(site: DemoSite, blocks: EntryProps[]): Promise<[number[], string]> {
  const urls: string[] = [];
  while (urls.length < warmUps + rounds) {
    urls.push(site.origin + (await site.editor.page(blocks)).path);
  }
  await untilIdle();
  const samples: number[] = [];
  for (const url of urls) samples.push(await timed(() => read(url)));
  return [samples.slice(warmUps), String(urls[0])];
}

export function measure(scale: number): Promise<Row[]> {
  return withDemoSite(async (site) => {
    const blocks = await demoBlocks(site.editor, 30);
    const [small, url] = await firstRenders(site, blocks);
    const plain = await plainBaseline(url);
    await site.importContent(
      generateCatalogue({ products: 3600 * scale, documents: 10_000 * scale }),
    );
    await untilIdle();
    await site.stop();
    await site.start();
    const [large] = await firstRenders(site, blocks);
    await browse(site.origin, loadSeconds);

    const [before, after] = [percentile(small, 0.5), percentile(large, 0.5)];
    const peak = peakMegabytes();
    return [
      timing('First render of 30 blocks', small, plain, { median: 300 }),
      {
        ...timing('The same at ten times the content', large, plain),
        ratio: times(after, before, 'the above'),
        target: { text: `no slower (${noise} ×)`, isMet: after <= before * noise },
      },
      {
        ...amount(
          'Peak memory of site and backend under load',
          peak.site + peak.backend,
          'MB',
          500,
        ),
        ratio: `site ${peak.site}, backend ${peak.backend}`,
      },
      amount('Peak memory of `npm start` itself', peak.supervisor, 'MB'),
    ];
  });
}
