import type { ContentReader } from 'monomer/server';
import type { NavigationItemEntry, SiteSettingsEntry, Types } from '../../codegen/generated/model';

export interface ShellContent {
  menus: Partial<
    Record<'top' | 'mobile' | 'footer' | 'social' | 'userArea', NavigationItemEntry[]>
  >;
  settings: SiteSettingsEntry | undefined;
}

export const emptyShell: ShellContent = { menus: {}, settings: undefined };

export async function loadShell(content: ContentReader<Types>): Promise<ShellContent> {
  const [navigations, [settings]] = await Promise.all([
    content.all('navigation'),
    content.all('siteSettings'),
  ]);
  const menu = (place: string) => navigations.find(({ key }) => key === place)?.items;
  const menus = {
    top: menu('top'),
    mobile: menu('mobile'),
    footer: menu('footer'),
    social: menu('social'),
    userArea: menu('userArea'),
  };
  return { menus, settings };
}
