import type Migration from 'contentful-migration';
import {
  createType,
  entry,
  line,
  localized,
  many,
  required,
  slug,
  text,
  toggle,
} from './support/fields';
import { visibleLocales } from './support/shared-fields';

const seo = {
  seoTitle: localized(line('Title in search results', 'About 60 characters.')),
  seoDescription: localized(text('Description in search results', 'About 155 characters.')),
};

const blocks = many(
  entry('Blocks', 'The sections of the page, from top to bottom.', [
    'heroBanner',
    'cardContainer',
    'baseComponent',
    'richTextContainer',
    'formContainer',
    'textMedia',
    'cardSlider',
  ]),
);

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'page',
    { name: 'Page', description: 'A public page, composed of blocks.', displayField: 'title' },
    {
      slug: required(slug('The address after the language. A changed slug leaves a redirect.')),
      title: required(localized(line('Title', 'Names the page, also in the browser tab.'))),
      ...seo,
      blocks,
      visibleLocales,
    },
  );

  createType(
    migration,
    'homeContent',
    {
      name: 'Home page',
      description: 'The first page of each language.',
      displayField: 'seoTitle',
    },
    { ...seo, blocks },
  );

  createType(
    migration,
    'loggedAreaPage',
    {
      name: 'Customer page',
      description: 'A page under /user, for signed-in customers.',
      displayField: 'title',
    },
    {
      slug: required(slug('The address after /user.')),
      title: required(localized(line('Title', 'Names the page, also in the browser tab.'))),
      blocks,
      showSidebar: toggle('Show the sidebar', 'The menu of the customer area, on large screens.'),
    },
  );

  createType(
    migration,
    'redirect',
    {
      name: 'Redirect',
      description: 'Sends an old address to its new place, permanently.',
      displayField: 'from',
    },
    {
      from: line('From', 'The old path with its language, such as /en/about-us.'),
      to: entry('To this entry', 'Opens in the language of the old path.', [
        'page',
        'homeContent',
        'loggedAreaPage',
        'product',
      ]),
      toUrl: line('Or to this address', 'A path of this site, or a full address.'),
    },
  );
}
