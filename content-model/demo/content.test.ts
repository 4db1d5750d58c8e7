import { expect, test } from 'vitest';
import { variantsOf } from '../../scripts/lib/names';
import { readMigrations } from '../../src/monomer/model/migrations/migration-files';
import { replayMigrations } from '../../src/monomer/model/migrations/replay';
import config from '../../src/site.config';
import model from '../model.json';
import { demoContent } from './content';
import { starterContent } from './starter';
import { card, cardBlock, type DemoEntry } from './writing';
import { DemoAsset } from './writing/assets';
import { fieldsOf, layersOf, linksOf, type Item } from './writing/graph';

const locales = config.locales.map(({ code }) => code);
const isEntry = (item: Item): item is DemoEntry => !(item instanceof DemoAsset);
const entries = layersOf(demoContent).flat().filter(isEntry);

function field(entry: DemoEntry, name: string) {
  return (fieldsOf(entry)[name] ?? {}) as Record<string, string>;
}

const pages = entries.filter(({ type }) => type in config.routes);

/** What a page shows, with repeats, and without the pages that it links to. */
function shownIn(item: Item): Item[] {
  const parts = linksOf(item).filter((link) => !isEntry(link) || !(link.type in config.routes));
  return parts.flatMap((part) => [part, ...shownIn(part)]);
}

test('no block shows a picture twice in a row, nor opens with the one that the last ended on', () => {
  const repeats = pages.flatMap((page) => {
    const pictures = shownIn(page).flatMap(
      ({ id }) => /^(?:picture|backdrop)-(.+)/.exec(id)?.[1] ?? [],
    );
    return pictures
      .filter((name, index) => name === pictures[index - 1])
      .map((name) => `${page.id}: ${name}`);
  });
  expect(repeats).toEqual([]);
});

test('every public page has a title and a description that fit a search result', () => {
  const misfits = pages
    .filter(({ type }) => type !== 'loggedAreaPage')
    .flatMap((page) =>
      locales.flatMap((locale) => {
        const title = field(page, 'seoTitle')[locale] ?? field(page, 'title')[locale];
        const description = field(page, 'seoDescription')[locale];
        return title && title.length <= 70 && description && description.length <= 160
          ? []
          : `${page.id} ${locale}`;
      }),
    );
  expect(misfits).toEqual([]);
});

test('every address outside the site is an example host, or a player’s', () => {
  const hosts = JSON.stringify(entries.map(fieldsOf)).matchAll(
    /(?:https?:\/\/|mailto:[\w.]+@)([\w.-]+)/g,
  );
  const outside = [...new Set([...hosts].map(([, host]) => host!))];
  expect(outside.filter((host) => !/\.example$|youtu|spotify/.test(host))).toEqual([]);
});

test('every text that can be translated is, but for names, codes and addresses', () => {
  const untranslated = entries.flatMap((entry) =>
    model.contentTypes
      .find(({ sys }) => sys.id === entry.type)!
      .fields.filter((it) => 'localized' in it && /^(Symbol|Text|RichText)$/.test(it.type))
      .filter(({ id }) => id in entry.fields && !/(Link|[uU]rl)$/.test(id))
      .filter(({ id }) => locales.some((locale) => !field(entry, id)[locale]))
      .map(({ id }) => field(entry, id)['pt-BR']),
  );
  expect(untranslated.filter((text) => !/^Quim\w+ \w+$/.test(text!)).sort()).toEqual([
    'Facebook',
    'Instagram',
    'LinkedIn',
    'Spotify',
    'YouTube',
  ]);
});

test('every variant that the demo came with is on a page', async () => {
  const first = (await readMigrations('migrations')).slice(0, 12);
  const { contentTypes } = await replayMigrations(first, locales);
  const used = entries.map((entry) => field(entry, 'variant')['pt-BR']);
  const inTemplates = JSON.stringify(config.templates);
  const allowed = contentTypes.flatMap((type) => variantsOf(type) ?? []);
  expect(
    allowed.filter((name) => !used.includes(name) && !inTemplates.includes(`"${name}"`)),
  ).toEqual([]);
});

test('no banner has to cut its title', () => {
  const banners = entries.filter(({ type }) => type === 'heroBanner');
  for (const banner of banners) {
    const limits = { 'Small banner': 200, 'Banner with title text and image': 60 };
    const limit = limits[field(banner, 'variant')['pt-BR']!] ?? 30;
    const slides = linksOf(banner).filter(isEntry);
    const titles = slides.flatMap((slide) => Object.values(field(slide, 'title')));
    expect(titles.filter((title) => title.length > limit)).toEqual([]);
  }
});

test('a shared entry is written once, and two entries cannot share an id', () => {
  const shared = card('shared', {});
  const holders = [cardBlock('a', { cards: [shared] }), cardBlock('b', { cards: [shared] })];
  expect(layersOf(holders)).toEqual([[shared], holders]);
  expect(() => layersOf([shared, card('shared', {})])).toThrow('have the id "shared"');
});

test('without the demo, every page that code links to is there, and nothing invented', () => {
  const starter = layersOf(starterContent).flat().filter(isEntry);
  const paths = starter.flatMap((entry) =>
    config.locales.map(({ code }) => {
      const folder = entry.type === 'loggedAreaPage' && 'user';
      const parts = [code !== 'pt-BR' && code, folder, field(entry, 'slug')[code]];
      return entry.type in config.routes && `/${parts.filter(Boolean).join('/')}`;
    }),
  );
  expect(config.linkedPaths.filter((path) => !paths.includes(path))).toEqual([]);
  const records = /^(product|textMedia|mediaItem|document|taxonomyTerm|unit|job)$/;
  expect(starter.filter(({ type }) => records.test(type))).toEqual([]);
  expect(JSON.stringify(starter.map(fieldsOf))).not.toMatch(/\.example|tel:|Campinas|48 ho/);
});
