import * as account from './account';
import * as catalogue from './catalogue';
import * as marketing from './marketing';
import * as media from './media';
import * as portal from './portal';
import * as search from './search';
import { menus } from './menus';
import { about } from './pages/about';
import { home } from './pages/home';
import { innovation } from './pages/innovation';
import { privacy } from './pages/privacy';
import { sustainability } from './pages/sustainability';
import { settings } from './settings';

export const pages = [home, about, innovation, sustainability, privacy];

/** These entries are seeded, with everything that they link to. */
export const demoContent = [
  ...pages,
  ...[search, account, media, marketing, catalogue, portal].flatMap((area) => area.content),
  ...menus,
  settings,
];
