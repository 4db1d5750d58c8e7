import type { ReactNode } from 'react';
import type { SiteTexts } from '../engine/site-texts';
import styles from './contents.module.css';
import { Section } from './section';
import { lookClass } from './text';

interface Props {
  pages: { href: string; contentType: string }[];
  texts: SiteTexts;
}

/** Older spaces give their types random ids, so there the path names the type. */
function headingOf(type: string, href = ''): string {
  if (/^(?=.*\d)[A-Za-z\d]{20,22}$/.test(type)) return href.split('/').at(-2) || '/';
  return type.replace(/\B[A-Z]/g, ' $&').replace(/[-_]/g, ' ');
}

/** Every page, by its type. It stands in for menus, and for a home page until there is one. */
export function Contents({ pages, texts }: Props): ReactNode {
  const types = [...new Set(pages.map(({ contentType }) => contentType))];
  return (
    <Section className={styles.contents}>
      <h1 className={lookClass('title')}>{texts.allPages}</h1>
      {pages.length === 0 && <a href="/studio">{texts.openStudio}</a>}
      {types.map((type) => {
        const own = pages.filter(({ contentType }) => contentType === type);
        return (
          <section key={type} className={styles.contents}>
            <h2 className={lookClass('eyebrow')}>{headingOf(type, own[0]?.href)}</h2>
            <ul>
              {own.map(({ href }) => (
                <li key={href}>
                  <a href={href}>{decodeURIComponent(href)}</a>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </Section>
  );
}
