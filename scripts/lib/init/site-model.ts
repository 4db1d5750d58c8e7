// The content types that every site needs, and that an export may lack.
import type { MenuConfig } from '../../../src/monomer/engine/site-config';
import type { Field } from '../../../src/monomer/shared/content-type';
import type { Described, DescribedType } from './seed-entries';

function line(id: string, name: string, help: string, more: Partial<Field> = {}): Described {
  return [{ id, name, type: 'Symbol', ...more }, 'singleLine', help];
}

function entry(id: string, name: string, help: string, types?: readonly string[]): Described {
  const validations = types && [{ linkContentType: [...types] }];
  return [{ id, name, type: 'Link', linkType: 'Entry', validations }, 'entryLinkEditor', help];
}

function entries(id: string, name: string, help: string, type: string): Described {
  const validations = [{ linkContentType: [type] }];
  return [
    { id, name, type: 'Array', items: { type: 'Link', linkType: 'Entry', validations } },
    'entryLinksEditor',
    help,
  ];
}

const localized = true;

export function redirectType(id: string): DescribedType {
  return {
    id,
    name: 'Redirect',
    description: 'Sends an old address to its new place. A changed slug leaves one by itself.',
    displayField: 'from',
    fields: [
      line('from', 'From', 'The old path with its language, such as /about-us.', {
        required: true,
      }),
      // Any type, since one that is added later may have pages too.
      entry('to', 'To this page', 'Opens in the language of the old path.'),
      line('toUrl', 'Or to this address', 'A path of this site, or a full address.'),
    ],
  };
}

export function menuItemType(id: string, pageTypes: readonly string[]): DescribedType {
  return {
    id,
    name: 'Menu item',
    description: 'One link of the header or the footer, with its submenu.',
    displayField: 'label',
    fields: [
      line('label', 'Label', "Leave it empty to use the page's title.", { localized }),
      entry('page', 'Page', 'The link follows its slug.', pageTypes),
      line('url', 'Or this address', 'A path of this site, or a full address.', { localized }),
      entries('items', 'Submenu', 'In the footer, these make a column.', id),
    ],
  };
}

/** `without` names the fields whose job the export's own entries do. */
export function settingsType(
  id: string,
  itemType: string,
  without: readonly string[] = [],
): DescribedType {
  const fields: Described[] = [
    line('name', 'Name in the Studio', 'Visitors do not see it.'),
    [
      {
        id: 'logo',
        name: 'Logo',
        type: 'Link',
        linkType: 'Asset',
        validations: [{ linkMimetypeGroup: ['image'] }],
      },
      'assetLinkEditor',
      "Shown in the header, in place of the site's name.",
    ],
    entries('headerMenu', 'Header', 'The links at the top of every page.', itemType),
    entries('footerMenu', 'Footer', 'The links at the bottom of every page.', itemType),
    [
      { id: 'footerText', name: 'Footer text', type: 'Text', localized },
      'markdown',
      'A line or two, such as an address.',
    ],
  ];
  return {
    id,
    name: 'Header and footer',
    description: 'What every page shares. Keep one entry of this type.',
    displayField: 'name',
    fields: fields.filter(([field]) => !without.includes(field.id)),
  };
}

/** The menus of those two types, as the site config declares them. */
export function menusOf(
  id: string,
  itemType: string,
  without: readonly string[] = [],
): MenuConfig[] {
  const item = { type: itemType, label: 'label', page: 'page', submenu: 'items' };
  const menus = {
    headerMenu: { names: { en: 'Header', pt: 'Cabeçalho', es: 'Encabezado' }, isMain: true },
    footerMenu: { names: { en: 'Footer', pt: 'Rodapé', es: 'Pie de página' } },
  };
  return Object.entries(menus).flatMap(([field, menu]) =>
    without.includes(field) ? [] : { ...menu, list: `${id}.${field}`, item },
  );
}

/** For a space in which editors can compose no page. */
export function pageTypes(id: string, textType: string): DescribedType[] {
  const title = line('title', 'Title', 'The heading that visitors read.', { localized });
  const page = [
    line('title', 'Title', 'Names the page in the browser tab and in menus.', {
      localized,
      required: true,
    }),
    line('slug', 'Slug', 'The address after the language.', {
      localized,
      required: true,
      validations: [{ unique: true }],
    }),
    line('seoDescription', 'Description in search results', 'About 155 characters.', { localized }),
    entries('blocks', 'Blocks', 'The sections of the page, from top to bottom.', textType),
  ];
  const text: Described = [
    { id: 'text', name: 'Text', type: 'RichText', localized },
    'richTextEditor',
    'Paragraphs, subheadings, lists and links.',
  ];
  return [
    { id, name: 'Page', displayField: 'title', fields: page },
    { id: textType, name: 'Text', displayField: 'title', fields: [title, text] },
  ];
}
