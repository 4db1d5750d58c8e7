import type { ReactNode } from 'react';
import { listQuery, staffPageSize, type ListQuery } from '../../contracts/account-staff';
import { fieldLimits } from '../../contracts/form-rules';
import type { Locale } from '../../i18n/messages';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/controls/states';
import { lookClass } from '../../ui/text';
import { staffMessages } from './messages';
import styles from './queue.module.css';

/** A page's query as a list's. One that makes no sense gives the whole list. */
export function readListQuery(query: unknown): ListQuery {
  return listQuery.safeParse(query).data ?? listQuery.parse({});
}

export function listSearch({ status, search, page }: ListQuery): string {
  return `?${new URLSearchParams({ status, search, page: String(page) })}`;
}

interface Props {
  locale: Locale;
  title: string;
  hint?: string;
  query: ListQuery;
  /** The names of the statuses to filter by. */
  statuses: Record<string, string>;
  total: number;
  children: ReactNode;
}

function Pager({ locale, query, total }: Props): ReactNode {
  const texts = staffMessages[locale];
  const { page } = query;
  const pages = Math.ceil(total / staffPageSize);
  if (pages <= 1 && page === 1) return null;
  const to = (wanted: number): string => listSearch({ ...query, page: wanted });
  return (
    <nav aria-label={texts.page(page, pages)} className={styles.pager}>
      {page > 1 && <a href={to(Math.min(page - 1, pages))}>{texts.previous}</a>}
      {texts.page(page, pages)}
      {page < pages && <a href={to(page + 1)}>{texts.next}</a>}
    </nav>
  );
}

/** A list with its search, status filter and pages, all of which live in the address. */
export function Queue(props: Props): ReactNode {
  const { locale, title, hint, query, statuses, total, children } = props;
  const texts = staffMessages[locale];
  return (
    <>
      <h1 className={lookClass('subtitle')}>{title}</h1>
      {hint && <p className={lookClass('note')}>{hint}</p>}
      <form role="search" className={styles.filters}>
        <input
          type="search"
          name="search"
          aria-label={texts.search}
          placeholder={texts.search}
          maxLength={fieldLimits.line}
          defaultValue={query.search}
        />
        <select name="status" aria-label={texts.status} defaultValue={query.status}>
          {Object.entries({ '': texts.all, ...statuses }).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <Button type="submit" look="secondary">
          {texts.search}
        </Button>
        <p className={lookClass('note')}>{texts.count(total)}</p>
      </form>
      {total === 0 ? <EmptyState title={texts.none} /> : children}
      {total > 0 && <Pager {...props} />}
    </>
  );
}
