import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import type { MenuItem } from '../menu';
import styles from './user-area.module.css';

const titles = defineMessages({
  'pt-BR': 'Área do cliente',
  es: 'Área del cliente',
  en: 'Customer area',
});

interface Props {
  locale: Locale;
  items: MenuItem[];
  children: ReactNode;
}

/** Below 1200 px there is no sidebar, and the header's menus have the same links. */
export function UserArea({ locale, items, children }: Props): ReactNode {
  if (items.length === 0) return children;
  return (
    <div className={styles.area}>
      <div className={styles.sidebar}>
        <nav aria-labelledby="user-area-title">
          <p id="user-area-title" className={lookClass('eyebrow')}>
            {titles[locale]}
          </p>
          <ul>
            {items.map(({ name, href, isCurrent }, index) => (
              <li key={index}>
                <a href={href} aria-current={isCurrent ? 'page' : undefined}>
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </nav>
      </div>
      <div className={styles.blocks}>{children}</div>
    </div>
  );
}
