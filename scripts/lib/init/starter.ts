// The export that a project starts from when it is given none: a page, and three kinds of block.
import { richDocument } from '../../../src/monomer/engine/rich-text/build';

const code = 'en-US';
const published = { version: 2, publishedVersion: 1 };

function link(linkType: string, id: string): object {
  return { sys: { type: 'Link', linkType, id } };
}

function field(id: string, name: string, type: string, more = {}): object {
  return { id, name, type, localized: true, ...more };
}

function links(id: string, name: string, linkContentType: string[]): object {
  return field(id, name, 'Array', {
    localized: false,
    items: { type: 'Link', linkType: 'Entry', validations: [{ linkContentType }] },
  });
}

function type(id: string, name: string, ...fields: object[]): object {
  return {
    sys: { id, type: 'ContentType', ...published },
    name,
    displayField: 'title',
    fields: [field('title', 'Title', 'Symbol'), ...fields],
  };
}

function entry(id: string, contentType: string, values: object): object {
  const fields = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { [code]: value }]),
  );
  return {
    sys: { id, type: 'Entry', contentType: link('ContentType', contentType), ...published },
    fields,
  };
}

const summary = field('summary', 'Summary', 'Text');
const image = field('image', 'Image', 'Link', { linkType: 'Asset', localized: false });

export const starter = {
  locales: [
    { code, name: 'English', default: true, fallbackCode: null, sys: { id: code, type: 'Locale' } },
  ],
  contentTypes: [
    type(
      'page',
      'Page',
      field('slug', 'Slug', 'Symbol', { required: true, validations: [{ unique: true }] }),
      links('blocks', 'Blocks', ['hero', 'textSection', 'cardList']),
    ),
    type('hero', 'Hero', summary, image),
    type('textSection', 'Text', field('text', 'Text', 'RichText')),
    type('cardList', 'Cards', links('cards', 'Cards', ['card'])),
    type('card', 'Card', summary, image),
  ],
  entries: [
    entry('home', 'page', {
      title: 'Home',
      slug: 'home',
      blocks: ['welcome', 'steps', 'model'].map((id) => link('Entry', id)),
    }),
    entry('welcome', 'hero', {
      title: 'Your site is running',
      summary: 'This page is three blocks, which you can change in [the Studio](/studio).',
    }),
    entry('steps', 'cardList', {
      title: 'What to try',
      cards: ['edit', 'build'].map((id) => link('Entry', id)),
    }),
    entry('edit', 'card', {
      title: 'Edit a page',
      summary:
        'Sign in with the password that the start printed, and watch the preview as you type.',
    }),
    entry('build', 'card', {
      title: 'Add a block',
      summary: 'Run `npx monomer block:new pullQuote Large`, and find it in the picker.',
    }),
    entry('model', 'textSection', {
      title: 'The model is code',
      text: richDocument('Every type and field comes from a file in the migrations folder.'),
    }),
  ],
};
