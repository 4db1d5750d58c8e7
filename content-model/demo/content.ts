import * as account from './account';
import * as portal from './account/portal';
import * as catalogue from './catalogue';
import * as marketing from './marketing';
import * as media from './media';
import { menus } from './menus';
import { accessDenied } from './pages/access-denied';
import * as search from './search';
import { settings } from './settings';

/** These entries are seeded, with everything that they link to. The menus link to most pages. */
export const demoContent = [
  ...[search, account, media, marketing, catalogue, portal].flatMap((area) => area.content),
  accessDenied,
  ...menus,
  settings,
];
