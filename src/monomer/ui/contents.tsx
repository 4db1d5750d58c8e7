import type { ReactNode } from 'react';
import type { PageSummary } from '../engine/loading/page-summaries';
import type { SiteTexts } from '../engine/site-texts';
import { ButtonLink } from './button';
import styles from './contents.module.css';
import { PageCards } from './page-cards';
import { Section } from './section';
import { lookClass } from './text';

interface Props {
  title: string;
  groups: { type: string; pages: PageSummary[]; isCut: boolean }[];
  /** Where a group that is cut has the rest. */
  allHref: string;
  texts: SiteTexts;
}

/** Older spaces give their types random ids, so there the path names the type. */
function headingOf(type: string, href = ''): string {
  if (/^(?=.*\d)[A-Za-z\d]{20,22}$/.test(type)) return href.split('/').at(-2) ?? '';
  return type
    .replace(/^page(?=[A-Z])/, '')
    .replace(/\B[A-Z]/g, ' $&')
    .replace(/[-_]/g, ' ');
}

/** Pages by their types. It stands in for a home page until there is one. */
export function Contents({ title, groups, allHref, texts }: Props): ReactNode {
  const isGrouped = groups.length > 1;
  return (
    <>
      <Section tone="mist">
        <h1 className={lookClass('display')}>{title}</h1>
      </Section>
      <Section className={styles.contents}>
        {groups.length === 0 && <ButtonLink href="/studio">{texts.openStudio}</ButtonLink>}
        {groups.map(({ type, pages, isCut }) => (
          <section key={type} id={type || undefined} className={styles.group}>
            {isGrouped && (
              <h2 className={lookClass('eyebrow')}>
                {headingOf(type, pages[0]?.href) || texts.pages}
              </h2>
            )}
            <PageCards pages={pages} as={isGrouped ? 'h3' : 'h2'} />
            <ButtonLink href={isCut ? `${allHref}#${type}` : undefined} look="quiet">
              {texts.allPages}
            </ButtonLink>
          </section>
        ))}
      </Section>
    </>
  );
}
