import { ChevronDown, Menu, X } from 'lucide-react';
import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../messages';
import { Drawer } from './drawer';
import type { MenuItem } from './menu';
import { MenuLink } from './menu-links';
import { shellMessages } from './messages';
import styles from './mobile-menu.module.css';

interface Props {
  items: MenuItem[];
  locale: Locale;
  search: ReactNode;
  account: ReactNode;
}

export function MobileMenu({ items, locale, search, account }: Props): ReactNode {
  const { mainMenu, openMenu, closeMenu, siteMap } = shellMessages[locale];
  return (
    <Drawer
      labels={{ title: mainMenu, open: openMenu, close: closeMenu }}
      icons={{ open: <Menu />, close: <X /> }}
    >
      {search}
      {items.length > 0 && (
        <nav aria-label={mainMenu} className={styles.siteMap}>
          <h2 className={lookClass('eyebrow')}>{siteMap}</h2>
          <Accordion items={items} name="menu" />
        </nav>
      )}
      <div className={styles.account}>{account}</div>
    </Drawer>
  );
}

/** The browser keeps open only one of the `details` that share a name. */
function Accordion({ items, name }: { items: MenuItem[]; name: string }): ReactNode {
  return (
    <ul className={styles.accordion}>
      {items.map((item, index) => (
        <li key={index} {...item.marks}>
          {item.subMenu.length === 0 ? (
            <MenuLink item={item} />
          ) : (
            <details name={name}>
              <summary>
                <span {...item.edit}>{item.name}</span>
                <ChevronDown size={18} />
              </summary>
              <Accordion items={withOwnLink(item)} name={`${name}-${index}`} />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A tap on a parent unfolds it, so its own page is listed first inside, unless it is there. */
function withOwnLink(parent: MenuItem): MenuItem[] {
  const { href, subMenu } = parent;
  if (!href || subMenu.some((item) => item.href === href)) return subMenu;
  return [{ ...parent, subMenu: [], marks: {} }, ...subMenu];
}
