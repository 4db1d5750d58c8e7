import type { MenuItemEntry } from '../../codegen/generated/model';
import { menuLinks, type MenuItem, type Menus, type Reader } from './menu';

function itemOf({ label, page, url, items }: MenuItemEntry): MenuItem {
  return { label, page, url, items: items.map(itemOf) };
}

/** Editors keep the header and the footer in the one entry of `siteSettings`. */
export async function loadMenus(content: Reader): Promise<Menus> {
  const [settings] = await content.all('siteSettings');
  if (!settings) return { header: [], footer: [] };
  const [header, footer] = await Promise.all([
    menuLinks(content, settings.headerMenu.map(itemOf)),
    menuLinks(content, settings.footerMenu.map(itemOf)),
  ]);
  const note = { __typename: 'Note', sys: settings.sys, text: settings.footerText };
  return { logo: settings.logo, header, footer, note };
}
