import { lookClass, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import styles from './frame.module.css';

/** Older spaces give their types random ids, so there the path names the type. */
function headingOf(type: string, href = ''): string {
  if (/^(?=.*\d)[A-Za-z\d]{20,22}$/.test(type)) return href.split('/').at(-2) || 'Pages';
  return type.replace(/\B[A-Z]/g, ' $&').replace(/[-_]/g, ' ');
}

/** Every page, by its type. It stands in for menus, and for a home page until there is one. */
export function Contents({ pages }: { pages: { href: string; contentType: string }[] }): ReactNode {
  return (
    <Section className={styles.contents}>
      <h1 className={lookClass('title')}>All pages</h1>
      {pages.length === 0 && <a href="/studio">Nothing is published yet. Open the Studio.</a>}
      {[...new Set(pages.map(({ contentType }) => contentType))].map((type) => (
        <section key={type} className={styles.contents}>
          <h2 className={lookClass('eyebrow')}>
            {headingOf(type, pages.find(({ contentType }) => contentType === type)?.href)}
          </h2>
          <ul>
            {pages
              .filter(({ contentType }) => contentType === type)
              .map(({ href }) => (
                <li key={href}>
                  <a href={href}>{decodeURIComponent(href)}</a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </Section>
  );
}
