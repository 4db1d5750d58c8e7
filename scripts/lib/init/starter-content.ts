// The pages and menus of a new site, in each of its languages that there is copy for.
import { richDocument } from '../../../src/monomer/engine/rich-text/build';
import type { SiteConfig } from '../../../src/monomer/engine/site-config';
import { languageOf } from './locales';
import { link, seedEntry } from './seed-entries';
import type { SpaceEntry } from './space';
import { de } from './starter-copy/de';
import { en, type Copy } from './starter-copy/en';
import { es } from './starter-copy/es';
import { fr } from './starter-copy/fr';
import { pt } from './starter-copy/pt';

const copies: Record<string, Copy | undefined> = { de, en, es, fr, pt };

export function hasCopy(code: string): boolean {
  return languageOf(code) in copies;
}

/** A text by locale. The default locale has English where it has no copy, and the others fall back. */
export function said(key: keyof Copy, { name, locales }: SiteConfig): Record<string, string> {
  const texts = locales.flatMap(({ code }, at) => {
    const copy = copies[languageOf(code)] ?? (at === 0 ? en : undefined);
    return copy ? [[code, copy[key].replaceAll('{name}', () => name)] as const] : [];
  });
  return Object.fromEntries(texts);
}

export function starterEntries(config: SiteConfig): SpaceEntry[] {
  const [{ code }] = config.locales;
  const entries: SpaceEntry[] = [];
  const say = (key: keyof Copy): Record<string, string> => said(key, config);
  const each = (key: keyof Copy, make: (text: string) => unknown): Record<string, unknown> =>
    Object.fromEntries(Object.entries(say(key)).map(([locale, text]) => [locale, make(text)]));
  const list = (...ids: string[]): Record<string, unknown> => ({
    [code]: ids.map((id) => link(id)),
  });
  const picture = (id: string): Record<string, unknown> => ({ [code]: link(id, 'Asset') });
  const to = (id: string): Record<string, unknown> => ({ [code]: link(id) });

  function add(id: string, type: string, fields: SpaceEntry['fields']): string {
    entries.push(seedEntry(id, type, fields));
    return id;
  }
  const block = (id: string, type: string, fields: SpaceEntry['fields']): string =>
    add(id, type, { variant: { [code]: 'Default' }, ...fields });
  const worded = (key: 'home' | 'offer' | 'call' | 'services' | 'about'): SpaceEntry['fields'] => ({
    title: say(`${key}Title`),
    summary: say(`${key}Summary`),
  });
  const card = (
    key: 'advice' | 'planning' | 'support' | 'talk' | 'proposal' | 'delivery',
    more = {},
  ): string =>
    add(`card-${key}`, 'card', { title: say(key), summary: say(`${key}Summary`), ...more });
  const text = (key: 'method' | 'story', image: string): string =>
    block(key, 'textSection', {
      title: say(`${key}Title`),
      text: each(`${key}Text`, (words) => richDocument(...words.split('\n'))),
      image: picture(image),
    });
  const page = (
    key: 'home' | 'services' | 'about' | 'contact',
    image: string | undefined,
    ...blocks: string[]
  ): string =>
    add(key, 'page', {
      title: key === 'home' ? each('homeTitle', () => config.name) : say(key),
      slug: key === 'home' ? each('homeTitle', () => 'home') : say(`${key}Slug`),
      seoDescription: say(`${key}Summary`),
      ...(image && { seoImage: picture(image) }),
      blocks: list(...blocks),
    });

  const button = { buttonLabel: say('getInTouch'), buttonPage: to('contact') };
  const call = block('call', 'callToAction', { ...worded('call'), ...button });
  const offers = (['advice', 'planning', 'support'] as const).map((key) =>
    card(key, { page: to('services') }),
  );
  page(
    'home',
    undefined,
    block('home-hero', 'hero', { ...worded('home'), image: picture('arches'), ...button }),
    block('offer', 'cardList', { ...worded('offer'), cards: list(...offers) }),
    text('method', 'circles'),
    call,
  );
  page(
    'services',
    undefined,
    block('services-hero', 'hero', { ...worded('services'), image: picture('steps') }),
    block('project-steps', 'cardList', {
      title: say('stepsTitle'),
      cards: list(card('talk'), card('proposal'), card('delivery')),
    }),
    call,
  );
  page(
    'about',
    undefined,
    block('about-hero', 'hero', worded('about')),
    text('story', 'arches'),
    call,
  );
  const question = (key: 'name' | 'email' | 'message', kind: string): string =>
    add(`contact-${key}`, 'webFormField', {
      label: say(key),
      kind: { [code]: kind },
      required: { [code]: true },
    });
  page(
    'contact',
    'circles',
    add('contact-form', 'webForm', {
      name: { [code]: say('contact')[code] },
      title: say('contactTitle'),
      intro: say('contactSummary'),
      questions: list(
        question('name', 'Name'),
        question('email', 'Email'),
        question('message', 'Long text'),
      ),
    }),
  );

  const items = (['services', 'about', 'contact'] as const).map((key) =>
    add(`menu-${key}`, 'menuItem', { label: say(key), page: to(key) }),
  );
  add('site-settings', 'siteSettings', {
    name: { [code]: 'Header and footer' },
    headerMenu: list(...items),
    footerMenu: list(...items),
    footerText: say('footerText'),
  });
  return entries;
}
