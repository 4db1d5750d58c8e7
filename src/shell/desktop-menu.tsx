import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Locale } from '../messages';
import styles from './desktop-menu.module.css';
import { Dropdown } from './dropdown';
import type { MenuItem } from './menu';
import { MenuLink, MenuTree } from './menu-links';
import { shellMessages } from './messages';

export function DesktopMenu({ items, locale }: { items: MenuItem[]; locale: Locale }): ReactNode {
  if (items.length === 0) return null;
  return (
    <nav aria-label={shellMessages[locale].mainMenu} className={styles.menu}>
      <ul className={styles.items}>
        {items.map((item, index) => (
          <li key={index} {...item.marks}>
            <TopItem item={item} locale={locale} />
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** An item with its own link opens by the arrow beside it; any other opens by its name too. */
function TopItem({ item, locale }: { item: MenuItem; locale: Locale }): ReactNode {
  const name = <MenuLink item={item} />;
  if (item.subMenu.length === 0) return <div className={styles.item}>{name}</div>;
  return (
    <Dropdown
      className={styles.item}
      link={item.href && name}
      toggleLabel={item.href && shellMessages[locale].submenu(item.name)}
      toggle={
        <>
          {!item.href && name}
          <ChevronDown size={16} />
        </>
      }
    >
      <div className={styles.panel}>
        <MenuTree items={item.subMenu} />
      </div>
    </Dropdown>
  );
}
