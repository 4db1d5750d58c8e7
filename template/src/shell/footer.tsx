import type { Surroundings } from 'monomer/blocks';
import { Container, lookClass, Markdown, Prose, siteTexts } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../codegen/generated/model';
import config from '../site.config';
import styles from './footer.module.css';
import { flattened, type MenuLink, type Menus } from './menu';

function Links({ links, className }: { links: MenuLink[]; className?: string }): ReactNode {
  if (links.length === 0) return null;
  return (
    <ul className={className}>
      {links.map(({ label, href }, index) => (
        <li key={index}>
          <a href={href}>{label}</a>
        </li>
      ))}
    </ul>
  );
}

/** An item with a submenu is a column, and the others share a line. */
export function Footer({ locale, homeHref, content }: Surroundings<Locale, Menus>): ReactNode {
  const { footer = [], note } = content ?? {};
  const columns = footer.filter(({ links }) => links.length > 0);
  return (
    <footer data-tone="ink" className={styles.footer}>
      <Container className={styles.layout}>
        <div className={styles.about}>
          <a href={homeHref} className={lookClass('heading')}>
            {config.name}
          </a>
          {note && <Markdown of={note} field="text" />}
          {note && <Prose of={note} field="prose" />}
        </div>
        {footer.length > 0 && (
          <nav aria-label={siteTexts(locale, config).footer} className={styles.menu}>
            {columns.map(({ label, href, links }, index) => (
              <div key={index} className={styles.column}>
                <h2 className={lookClass('eyebrow')}>
                  {href ? <a href={href}>{label}</a> : label}
                </h2>
                <Links links={flattened(links)} />
              </div>
            ))}
            <Links
              links={footer.filter((link) => !columns.includes(link))}
              className={styles.line}
            />
          </nav>
        )}
      </Container>
    </footer>
  );
}
