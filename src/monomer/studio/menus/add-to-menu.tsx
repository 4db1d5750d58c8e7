import { Button, Menu } from '@chakra-ui/react';
import { ListPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { statusOf, type Entity, type Page, type Ref } from '../data/entities';
import { isTemplate } from '../data/templates';
import { Commands } from '../frame/commands';
import { useTexts } from '../language';
import type { Item } from '../store/draft';
import { MenuDialog } from './menu-dialog';
import { menuItemsKey, menusFor } from './read-menus';
import { menuTexts } from './texts';

/** The page, if a menu can take it from this editor, and the types of such menus' items. */
function usePlaceable(page: Ref): { item?: Item; types: string[] } {
  const studio = useStudio();
  const { store, can, rights } = studio;
  const item = store.get(page);
  if (!item || isTemplate(page) || statusOf(item.entity) === 'archived') return { types: [] };
  const types = menusFor(item.entity, studio)
    .map((menu) => menu.item.type)
    .filter((type) => can.releases || rights.may('publish', type));
  return { item: types.length > 0 ? item : undefined, types };
}

/** For the page's own menu of actions. */
export function useMenuOffer(page: Ref): { choices?: ReactNode; dialog?: ReactNode } {
  const { item } = usePlaceable(page);
  const { menu } = useTexts(menuTexts);
  const [isOpen, setOpen] = useState(false);
  if (!item) return {};
  const run = (): void => setOpen(true);
  return {
    choices: (
      <Menu.Item value="menu" onSelect={run}>
        {menu}
      </Menu.Item>
    ),
    dialog: (
      <>
        <Commands list={[{ label: menu, run }]} isOfScreen />
        {isOpen && <MenuDialog page={item} onClose={() => setOpen(false)} />}
      </>
    ),
  };
}

/** Stands beside Publish while a published page is in no menu. A catalogue's pages seldom want one. */
export function AddToMenuButton({ page }: { page: Ref }): ReactNode {
  const { api, space } = useStudio();
  const { item, types } = usePlaceable(page);
  const { add } = useTexts(menuTexts);
  const [isOpen, setOpen] = useState(false);
  const isComposed = item && space.isPage(item.entity);
  const { data } = useSWR(isComposed && menuItemsKey(page), () => {
    const query = {
      links_to_entry: page.id,
      'sys.contentType.sys.id[in]': types.join(),
      'sys.archivedAt[exists]': false,
      limit: 1,
    };
    return api<Page<Entity>>('/entries', { query });
  });
  if (!item) return null;
  return (
    <>
      {data?.total === 0 && (
        <Button size="sm" variant="outline" onClick={() => setOpen(true)}>
          <ListPlus /> {add}
        </Button>
      )}
      {isOpen && <MenuDialog page={item} onClose={() => setOpen(false)} />}
    </>
  );
}
