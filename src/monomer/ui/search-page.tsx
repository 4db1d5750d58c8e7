import type { ReactNode } from 'react';
import type { FoundPage, FoundPages } from '../engine/indexing/page-index';
import type { SiteTexts } from '../engine/site-texts';
import { excerpt } from '../shared/excerpt';
import { Button, buttonClass } from './button';
import styles from './search-page.module.css';
import { Section } from './section';
import { lookClass } from './text';

interface Props {
  path: string;
  query: string;
  /** Counts from 1. */
  page: number;
  /** Nothing with no query, or while the search is down. */
  found?: FoundPages;
  texts: SiteTexts;
}

function Result({ href, title, text, query }: FoundPage & { query: string }): ReactNode {
  return (
    <li>
      <h2 className={lookClass('heading')}>
        <a href={href}>{title}</a>
      </h2>
      <p className={lookClass('note')}>
        {excerpt(text, query).map((part, index) =>
          part.isMatch ? <mark key={index}>{part.text}</mark> : part.text,
        )}
      </p>
    </li>
  );
}

function outcome({ found, texts }: Props): string {
  if (!found) return texts.searchFailure;
  return found.total > 0 ? `${texts.pagesFound} ${found.total}` : texts.nothingFound;
}

export function SearchPage(props: Props): ReactNode {
  const { path, query, page, found, texts } = props;
  const turn = (to: number, label: string): ReactNode =>
    to >= 1 &&
    to <= (found?.pageCount ?? 0) && (
      <a
        className={buttonClass('secondary')}
        href={`${path}?q=${encodeURIComponent(query)}&page=${to}`}
      >
        {label}
      </a>
    );
  return (
    <Section className={styles.page}>
      <h1 className={lookClass('title')}>{texts.search}</h1>
      <form role="search" action={path} className={styles.form}>
        <input
          type="search"
          name="q"
          defaultValue={query}
          aria-label={texts.searchSite}
          placeholder={texts.searchSite}
          autoFocus={!query}
        />
        <Button type="submit">{texts.search}</Button>
      </form>
      {query && <p className={lookClass('note')}>{outcome(props)}</p>}
      {found && found.pages.length > 0 && (
        <ol className={styles.results}>
          {found.pages.map((each) => (
            <Result key={each.href} {...each} query={query} />
          ))}
        </ol>
      )}
      <div className={styles.turns}>
        {turn(page - 1, texts.previousPage)}
        {turn(page + 1, texts.nextPage)}
      </div>
    </Section>
  );
}
