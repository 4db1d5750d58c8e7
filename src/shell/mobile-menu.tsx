import { ChevronDown, Menu, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Locale } from '../i18n/messages';
import { Drawer } from './drawer';
import type { MenuItem } from './menu';
import { MenuLink } from './menu-links';
import { shellMessages } from './messages';
import styles from './mobile-menu.module.css';

export function MobileMenu({ items, locale }: { items: MenuItem[]; locale: Locale }): ReactNode {
  if (items.length === 0) return null;
  const { mainMenu, openMenu, closeMenu } = shellMessages[locale];
  return (
    <Drawer
      labels={{ title: mainMenu, open: openMenu, close: closeMenu }}
      icons={{ open: <Menu />, close: <X /> }}
    >
      <nav aria-label={mainMenu}>
        <Accordion items={items} name="menu" />
      </nav>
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
