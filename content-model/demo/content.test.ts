import { describe, expect, test } from 'vitest';
import config from '../../src/site.config';
import model from '../model.json';
import { demoContent, pages } from './content';
import { card, cardBlock, type DemoEntry } from './writing';
import { DemoAsset } from './writing/assets';
import { fieldsOf, layersOf, linksOf, type Item } from './writing/graph';

const locales = config.locales.map(({ code }) => code);
const isEntry = (item: Item): item is DemoEntry => !(item instanceof DemoAsset);
const entries = layersOf(demoContent).flat().filter(isEntry);

function field(entry: DemoEntry, name: string) {
  return (fieldsOf(entry)[name] ?? {}) as Record<string, string>;
}

/** What a page shows, with repeats, and without the pages that it links to. */
function shownIn(item: Item): Item[] {
  const parts = linksOf(item).filter((link) => !pages.some((page) => page === link));
  return parts.flatMap((part) => [part, ...shownIn(part)]);
}

function anchorsOf(page: DemoEntry) {
  const shown = shownIn(page).filter(isEntry);
  return shown.flatMap((entry) => field(entry, 'anchorId')['pt-BR'] ?? []);
}

function addressesIn(items: Item[]) {
  const json = JSON.stringify(items.filter(isEntry).map(fieldsOf));
  const typed = json.matchAll(/"(?:buttonLink|url)":\{"pt-BR":"([^"]+)"|href='([^']+)'/g);
  return [...typed].map(([, field, inline]) => (field ?? inline)!);
}

const pathOf = (page: DemoEntry) => `/${field(page, 'slug')['pt-BR'] ?? ''}`;
const places = pages.flatMap((page) => anchorsOf(page).map((id) => `${pathOf(page)}#${id}`));

describe.each(pages)('$id', (page) => {
  test('shows no picture twice', () => {
    const pictures = shownIn(page).flatMap(
      ({ id }) => /^(?:picture|backdrop)-(.+)/.exec(id)?.[1] ?? [],
    );
    expect(pictures).toEqual([...new Set(pictures)]);
  });

  test('links only to anchors that exist and to Quimora’s mailboxes', () => {
    const addresses = addressesIn(shownIn(page));
    expect(addresses).not.toEqual([]);
    const dead = addresses
      .map((address) => address.replace(/^#/, `${pathOf(page)}#`))
      .filter((it) => !places.includes(it) && !/^mailto:\w+@quimora\.example$/.test(it));
    expect(dead).toEqual([]);
  });

  test('has a title and a description that fit a search result', () => {
    for (const locale of locales) {
      expect(field(page, 'seoTitle')[locale]!.length).toBeLessThanOrEqual(60);
      expect(field(page, 'seoDescription')[locale]!.length).toBeLessThanOrEqual(155);
    }
  });
});

test('menus link only to anchors that exist and to example hosts', () => {
  const addresses = addressesIn(entries.filter(({ type }) => type === 'navigationItem'));
  expect(addresses).toContain('/institucional#historia');
  expect(addresses.filter((it) => !places.includes(it) && !/\.example\b/.test(it))).toEqual([]);
});

test('every text that can be translated is, but for the names of social networks', () => {
  const untranslated = entries.flatMap((entry) =>
    model.contentTypes
      .find(({ sys }) => sys.id === entry.type)!
      .fields.filter((it) => 'localized' in it && /^(Symbol|Text|RichText)$/.test(it.type))
      .filter(({ id }) => id in entry.fields && !/^(buttonLink|url)$/.test(id))
      .filter(({ id }) => locales.some((locale) => !field(entry, id)[locale]))
      .map(({ id }) => field(entry, id)['pt-BR']),
  );
  expect(untranslated).toEqual(['Facebook', 'Instagram', 'LinkedIn', 'YouTube', 'Spotify']);
});

test('no banner has to cut its title', () => {
  const banners = entries.filter(({ type }) => type === 'heroBanner');
  for (const banner of banners) {
    const limit =
      field(banner, 'variant')['pt-BR'] === 'Banner with title text and image' ? 60 : 30;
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
