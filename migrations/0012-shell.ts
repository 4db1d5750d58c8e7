import type Migration from 'contentful-migration';
import {
  between,
  choice,
  createType,
  decimal,
  entry,
  file,
  image,
  integer,
  line,
  lines,
  localized,
  many,
  text,
  toggle,
} from './support/fields';
import { linkHelp, visibleLocales } from './support/shared-fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'navigationItem',
    {
      name: 'Menu item',
      description: 'One link of a menu, with its submenu.',
      displayField: 'name',
    },
    {
      name: localized(line('Name', 'The text of the link.')),
      page: entry('Page', 'Used in place of the address, and follows its slug.', [
        'page',
        'homeContent',
      ]),
      url: localized(line('Address', linkHelp)),
      subMenu: many(entry('Submenu', 'The items under this one.', ['navigationItem']), 30),
      highlighted: toggle('Highlighted', 'Makes the item stand out.'),
      beforeDivider: toggle('Divider after', 'Draws a line after the item.'),
      lastItem: toggle('Closes its group', 'Sets the item apart, at the end of its menu.'),
      visibleLocales,
    },
  );

  createType(
    migration,
    'navigation',
    { name: 'Menu', description: 'One of the menus of the site.', displayField: 'key' },
    {
      key: choice('Place', 'Where the menu is shown.', [
        'top',
        'mobile',
        'footer',
        'social',
        'userArea',
      ]),
      items: many(entry('Items', 'Shown in this order.', ['navigationItem']), 30),
    },
  );

  createType(
    migration,
    'siteSettings',
    {
      name: 'Site settings',
      description: 'What every page shares. Keep one entry of this type.',
      displayField: 'careersUrl',
    },
    {
      logo: image('Logo', 'Shown in the header, on a light ground.'),
      footerLogo: image('Footer logo', 'Shown on a dark ground.'),
      fallbackImage: image('Fallback image', 'Stands in wherever a picture is missing.'),
      privacyPolicy: localized(
        file('Privacy policy', 'Linked from the footer and the cookie banner.'),
      ),
      cookieText: localized(text('Cookie text', 'Asks for consent to analytics.')),
      suggestedTerms: localized(lines('Suggested terms', 'Offered when a search finds nothing.')),
      careersUrl: line('Careers site', 'Job cards add their id to this address.'),
      whistleblowingUrl: localized(line('Whistleblowing page', 'Where reports are made.')),
      treeCount: integer('Trees planted', 'Shown by the tree counter.', between(0)),
      co2CompensatedTons: decimal('CO2 compensated', 'In tons.', between(0)),
    },
  );
}
