import type Migration from 'contentful-migration';
import type { BuiltinEditor, ContentType, IFieldOptions, IValidation } from 'contentful-migration';

/** A field's options, its editor in the Studio, and the help beside that. */
type Field = [IFieldOptions, widget: BuiltinEditor, helpText: string];

function line(name: string, help: string, more?: Partial<IFieldOptions>): Field {
  return [{ name, type: 'Symbol', localized: true, ...more }, 'singleLine', help];
}

function text(name: string, help: string): Field {
  return [{ name, type: 'Text', localized: true }, 'multipleLine', help];
}

function picture(name: string, help: string): Field {
  const validations: IValidation[] = [{ linkMimetypeGroup: ['image'] }];
  return [{ name, type: 'Link', linkType: 'Asset', validations }, 'assetLinkEditor', help];
}

function pageLink(name: string, help: string): Field {
  const validations = [{ linkContentType: ['page'] }];
  return [{ name, type: 'Link', linkType: 'Entry', validations }, 'entryLinkEditor', help];
}

function list(name: string, help: string, linkContentType: string[]): Field {
  const validations = [{ linkContentType }];
  return [
    { name, type: 'Array', items: { type: 'Link', linkType: 'Entry', validations } },
    'entryLinksEditor',
    help,
  ];
}

function addFields(type: ContentType, fields: Record<string, Field>): void {
  for (const [id, [options]] of Object.entries(fields)) type.createField(id, options);
  for (const [id, [, widget, helpText]] of Object.entries(fields))
    type.changeFieldControl(id, 'builtin', widget, { helpText });
}

const variant: Field = [
  { name: 'Variant', type: 'Symbol', required: true, validations: [{ in: ['Default'] }] },
  'dropdown',
  'Chooses the layout of this block.',
];
const title = line('Title', 'The heading that visitors read.');
const summary = text('Summary', 'One or two sentences under the title.');
const image = picture('Picture', 'Its description is read to those who cannot see it.');
const button = {
  buttonLabel: line('Button', 'Says what the button does, such as "Get in touch".'),
  buttonPage: pageLink('Page of the button', 'Where the button leads.'),
};

export default function migrate(migration: Migration): void {
  const create = (id: string, name: string, fields: Record<string, Field>): void =>
    addFields(migration.createContentType(id, { name, displayField: 'title' }), fields);

  create('page', 'Page', {
    title: line('Title', 'Names the page in the browser tab and in menus.', { required: true }),
    slug: line('Slug', 'The address after the language. The home page has the slug "home".', {
      required: true,
      validations: [{ unique: true }],
    }),
    seoDescription: text('Description in search results', 'About 155 characters.'),
    seoImage: picture('Social picture', "Shown with a shared link, in place of the page's first."),
    blocks: list('Blocks', 'The sections of the page, from top to bottom.', [
      'hero',
      'textSection',
      'cardList',
      'callToAction',
      'webForm',
    ]),
  });
  create('hero', 'Hero', { variant, title, summary, image, ...button });
  create('textSection', 'Text', {
    variant,
    title,
    text: [
      { name: 'Text', type: 'RichText', localized: true },
      'richTextEditor',
      'Paragraphs, subheadings, lists and links.',
    ],
    image,
  });
  create('cardList', 'Cards', {
    variant,
    title,
    summary,
    cards: list('Cards', 'Shown side by side, in this order.', ['card']),
  });
  create('card', 'Card', {
    title,
    summary,
    image,
    page: pageLink('Page', 'Makes the card a link.'),
  });
  create('callToAction', 'Call to action', { variant, title, summary, ...button });
}
