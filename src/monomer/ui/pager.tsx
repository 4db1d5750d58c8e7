import { ArrowLeft, ArrowRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { pageHref, type Paged } from '../engine/lists/paged';
import type { SiteConfig } from '../engine/site-config';
import { pageName, siteTexts } from '../engine/site-texts';
import { classNames } from './class-names';
import styles from './pager.module.css';

interface Props {
  of: Omit<Paged<unknown>, 'items'>;
  locale: string;
  config: Pick<SiteConfig, 'locales'>;
  className?: string;
}

/** The first, the last, and the neighbours of the current one. No gap hides a single page. */
function shownPages(page: number, count: number): number[] {
  const near = [1, page - 1, page, page + 1, count];
  if (page === 4) near.push(2);
  if (page === count - 3) near.push(count - 1);
  return [...new Set(near)].filter((each) => each >= 1 && each <= count).sort((a, b) => a - b);
}

/** Links to the pages of a list. With one page it renders nothing. */
export function Pager({
  of: { page, pageCount, href },
  locale,
  config,
  className,
}: Props): ReactNode {
  if (pageCount < 2) return null;
  const texts = siteTexts(locale, config);
  const language = config.locales.find(({ code }) => code === locale);
  const hrefOf = (number: number): string | undefined => href && pageHref(href, number, language);
  const pages = shownPages(page, pageCount);
  return (
    <nav aria-label={texts.pages} className={classNames(styles.pager, className)}>
      {page > 1 && (
        <a rel="prev" href={hrefOf(page - 1)} className={styles.previous}>
          <ArrowLeft /> {texts.previousPage}
        </a>
      )}
      <ul>
        {pages.map((number, index) => (
          <Fragment key={number}>
            {number - (pages[index - 1] ?? 0) > 1 && <li aria-hidden>…</li>}
            <li>
              <a
                href={hrefOf(number)}
                aria-label={href && pageName(number, texts)}
                aria-current={number === page ? 'page' : undefined}
              >
                {number}
              </a>
            </li>
          </Fragment>
        ))}
      </ul>
      {page < pageCount && (
        <a rel="next" href={hrefOf(page + 1)} className={styles.next}>
          {texts.nextPage} <ArrowRight />
        </a>
      )}
    </nav>
  );
}
