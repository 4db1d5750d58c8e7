// From the request that publishes a saved change until a visitor's request shows it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntryProps } from 'contentful-management';
import pMap from 'p-map';
import { link } from '../../tests/support/editor';
import { plainBaseline } from './baseline';
import { withDemoSite, type DemoSite } from './demo-site';
import { awaitText, read, timed } from './measure';
import { amount, timing, type Row } from './report';

const rounds = 30;
const warmUps = 5;

async function publishTimes(
  { editor }: DemoSite,
  url: string,
  { sys }: EntryProps,
): Promise<number[]> {
  const entries = editor.management.entry;
  const address = { entryId: sys.id };
  const samples: number[] = [];
  for (let round = 0; round < warmUps + rounds; round++) {
    const title = `Title ${round}.`;
    const latest = await entries.get(address);
    const fields = { ...latest.fields, title: { 'pt-BR': title } };
    const saved = await entries.update(address, { ...latest, fields });
    // An editor's publishes come apart, so the last one's indexing is over.
    await sleep(400);
    await read(url);
    samples.push(
      await timed(() => entries.publish(address, saved).then(() => awaitText(url, title))),
    );
  }
  return samples.slice(warmUps);
}

async function homeBlock({ editor, origin }: DemoSite): Promise<EntryProps> {
  const html = await read(origin);
  const query = { content_type: 'bannerSlide', limit: 1000 };
  const { items } = await editor.management.entry.getMany<{ title?: Record<string, string> }>({
    query,
  });
  const slide = items.find(({ fields }) => html.includes(`>${fields.title?.['pt-BR']}</h1>`));
  if (!slide) throw new Error("The home page's first slide was not found.");
  return slide;
}

/** Publishes redirects one by one, as a script would, and then times one edit of a page. */
async function afterRedirects(
  site: DemoSite,
  count: number,
  url: string,
  passage: EntryProps,
): Promise<number> {
  const redirect = (): Promise<unknown> =>
    site.editor.publish('redirect', { from: `/${crypto.randomUUID()}`, toUrl: '/' });
  await pMap(Array.from({ length: count }), redirect, { concurrency: 8 });
  const title = `After ${count}.`;
  return timed(() => site.editor.change(passage, { title }).then(() => awaitText(url, title)));
}

export function measure(): Promise<Row[]> {
  return withDemoSite(async (site) => {
    await site.stop();
    const restart = await timed(site.start);
    const { editor, origin } = site;
    const passage = await editor.publish('textBlock', { title: 'Title' });
    const items = [link(passage)];
    const block = await editor.publish('richTextContainer', { variant: 'plain text block', items });
    const text = origin + (await editor.page([block])).path;
    const [onText, onHome] = [
      await publishTimes(site, text, passage),
      await publishTimes(site, origin, await homeBlock(site)),
    ];
    const few = await afterRedirects(site, 1000, text, passage);
    const many = await afterRedirects(site, 4000, text, passage);
    return [
      timing('Publish to visible, text page', onText, await plainBaseline(text), { median: 100 }),
      timing('Publish to visible, home', onHome, await plainBaseline(origin), { median: 100 }),
      amount('An edit, right after 1,000 published redirects', few / 1000, 's', 2),
      amount('The same after 4,000 more', many / 1000, 's', 2),
      amount('Second start, until ready', restart / 1000, 's', 10),
    ];
  });
}
