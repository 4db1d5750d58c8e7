// The site that `init --from` plans for spaces of several shapes.
import { expect, test } from 'vitest';
import { planFromExport } from '../../scripts/lib/init/from-export';
import { richDocument } from '../../src/monomer/engine/rich-text/build';
import { bakery, exportOf, ferry, to } from '../support/exports';

const planOf = (json: object) => planFromExport(json, 'export.json', { standard: 'Site' });
const { config, sources, notes } = await planOf(bakery);
const fieldsOf = (folder: string, among = sources): string[] =>
  JSON.parse(/const fields = (.*) as const/.exec(among[`src/blocks/${folder}/index.ts`]!)![1]!);

const page = { page: 'title slug blocks>>text', text: 'title body:Text' };
const pages = (...slugs: string[]) => ({
  page: Object.fromEntries(
    slugs.map((slug) => [slug, { title: slug, slug, blocks: [to('words')] }]),
  ),
  text: { words: { title: 'Words' } },
});

test('a home page that opens with a hero keeps its own title and picture for the metadata', () => {
  expect(config.name).toBe('Crumb');
  expect(config.routes.homepage).toEqual({
    title: ['seo.title', 'title'],
    description: ['seo.description'],
    image: ['seo.image', 'image'],
    blockFields: ['sections'],
  });
});

test('a page with a hero and a text of its own shows the text after the hero, and the title once', async () => {
  const plan = await planOf(
    exportOf(
      { page: 'title slug hero>hero body:RichText sections>>text', hero: 'heading', text: 'title' },
      {
        page: { one: { title: 'One', slug: 'one', hero: to('top'), body: richDocument('Text') } },
        hero: { top: { heading: 'One' } },
      },
    ),
  );
  expect(plan.config.routes.page).toMatchObject({ showsItself: 'hero' });
  expect(fieldsOf('page', plan.sources)).toEqual(['body']);
});

test('names for editors stay out of the views and the search, and an alt text is no heading', () => {
  expect(fieldsOf('hero')).toEqual(['heading', 'subheading', 'image', 'buttons']);
  expect(fieldsOf('feature-list')).toEqual(['title', 'features']);
  expect(fieldsOf('logo-strip')).toEqual(['logos']);
  expect(fieldsOf('testimonial')).toEqual(['quote', 'authorName']);
  expect(fieldsOf('about-page')).toEqual(['heading', 'story', 'photo']);
  expect(fieldsOf('person')).toEqual(['name', 'role', 'bio']);
  expect(sources['src/blocks/image-wrapper/view.tsx']).toMatch(
    /return <Media [^<]*alt=\{entry.altText\}/,
  );
  expect(sources['src/indexes.ts']).toMatch(/"featureList.name".*"hero.name".*"imageWrapper"/);
});

test('a page type with one entry and no slug gets the path that a menu uses, and dead links are named', () => {
  expect(config.routes.aboutPage).toMatchObject({
    slug: 'about-us',
    description: ['metaDescription'],
    image: ['ogImage', 'photo.image'],
  });
  expect(notes.join('\n')).toMatch(/links to \/jobs, where no page is[^]*slug: 'jobs'/);
});

test('two menus of one type go where the settings point, and no menu type is added', () => {
  const menus = sources['src/shell/load-menus.ts']!;
  expect(menus).toMatch(/\[\[navigationEntry1\], \[navigationEntry2\].*\["top"\].*\["bottom"\]/);
  expect(menus).toMatch(
    /navigationEntry1\?.items[^]*navigationEntry2\?.items[^]*logo\?.image.*copyright/,
  );
  expect(sources['migrations/0002-site.ts']!.match(/(?<=createContentType\(")\w+/g)).toEqual([
    'page',
    'textSection',
    'redirect',
  ]);
});

test('items that nothing lists are the header, in their order', async () => {
  const navItem = { first: { label: 'About', url: '/about', order: 1 } };
  const plan = await planOf(
    exportOf({ ...page, navItem: 'label url order:Integer' }, { ...pages('about'), navItem }),
  );
  expect(plan.sources['src/shell/load-menus.ts']).toMatch(
    /all\("navItem"\)\).toSorted\(.*one.order/,
  );
});

test('an item whose link is an entry of its own leads where that does, with no submenu', async () => {
  const menus = {
    navigation: 'title items>>navItem',
    navItem: 'title link>page,link',
    link: 'label url',
  };
  const entries = {
    navigation: { main: { items: [to('one')] } },
    navItem: { one: { link: to('about') } },
  };
  const plan = await planOf(exportOf({ ...page, ...menus }, { ...pages('about'), ...entries }));
  expect(plan.sources['src/shell/load-menus.ts']).toContain(
    'target = itemOf(entry.link); return { label: entry.title ?? target.label, page: target.page, url: target.url',
  );
});

test('a space with no menus gets some, under ids that it does not use', async () => {
  const dishes = { menuItem: 'name price:Number', redirect: 'note', site_settings: 'phone' };
  const plan = await planOf(exportOf({ ...page, ...dishes }, pages('home', 'about', 'privacy')));
  const created = (file: string) => plan.sources[file]!.match(/(?<=createContentType\(")\w+/g);
  expect(created('migrations/0001-first-model.ts')).toEqual(Object.keys({ ...page, ...dishes }));
  expect(created('migrations/0002-site.ts')).toEqual([
    'siteMenuItem',
    'ownSiteSettings',
    'siteRedirect',
  ]);
  expect(plan.config.redirectType).toBe('siteRedirect');
  expect(plan.sources['migrations/0003-forms.ts']).toContain(
    '"linkContentType":["text","webForm"]',
  );
  const item = (id: string) => expect.objectContaining({ fields: { page: { 'en-US': to(id) } } });
  const menus = {
    headerMenu: { 'en-US': [to('menu-item-1')] },
    footerMenu: { 'en-US': [to('menu-item-1'), to('menu-item-2')] },
  };
  expect((plan.seed.entries as object[]).slice(-3)).toEqual([
    item('about'),
    item('privacy'),
    expect.objectContaining({ fields: expect.objectContaining(menus) }),
  ]);
});

test('a page that is marked as written in one language is shown in that one', async () => {
  const marked = {
    en: { title: 'Hi', slug: '/', locale: 'en-US' },
    es: { title: 'Hola', slug: '/', locale: 'es' },
  };
  const json = exportOf({ page: 'title slug locale blocks>>' }, { page: marked });
  const locales = [...json.locales, { code: 'es', name: 'Spanish', fallbackCode: 'en-US' }];
  const plan = await planOf({ ...json, locales });
  expect(plan.sources['migrations/0001-first-model.ts']).not.toContain('visibleLocales');
  expect(plan.sources['migrations/0002-site.ts']).toContain('createField("visibleLocales"');
  expect((plan.seed.entries as object[])[1]).toMatchObject({
    fields: { visibleLocales: { 'en-US': ['es'] } },
  });
});

test('a layout’s header and footer are the frame, and types that are named for a page are its parts', async () => {
  const plan = await planOf(ferry);
  expect(plan.config.routes).toMatchObject({
    homepage: { description: ['description'] },
    aboutPage: { slug: 'about' },
  });
  expect(Object.values(plan.config.routes).filter(({ showsItself }) => showsItself)).toEqual([]);
  expect(Object.keys(plan.config.templates!)).toEqual(['page']);
  expect(plan.sources['src/shell/load-menus.ts']).toMatch(
    /"NavItemGroup": return \{ label: entry.name[^]*HeaderEntry\?.navItems.*\?.cta[^]*FooterEntry\?.links.*\?.meta/,
  );
  expect(fieldsOf('homepage-logo-list', plan.sources)).toEqual(['text', 'logos']);
  expect(plan.sources['src/blocks/homepage-testimonial/view.tsx']).not.toContain('look="title"');
});
