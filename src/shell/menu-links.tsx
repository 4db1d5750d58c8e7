import type { ReactNode } from 'react';
import type { MenuItem } from './menu';
import styles from './shell.module.css';

/** An item that only holds a submenu is plain text. */
export function MenuLink({ item }: { item: MenuItem }): ReactNode {
  const { name, href, isCurrent, edit } = item;
  const Tag = href ? 'a' : 'span';
  return (
    <Tag
      href={href}
      aria-current={isCurrent ? 'page' : undefined}
      className={styles.link}
      {...edit}
    >
      {name}
    </Tag>
  );
}

/** A submenu with all its levels showing, each indented under its parent. */
export function MenuTree({ items }: { items: MenuItem[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className={styles.tree}>
      {items.map((item, index) => (
        <li key={index} {...item.marks}>
          <MenuLink item={item} />
          <MenuTree items={item.subMenu} />
        </li>
      ))}
    </ul>
  );
}
