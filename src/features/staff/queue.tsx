import { Button, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { staffPageSize, type ListQuery } from '../../portal/contracts/account-staff';
import { fieldLimits } from '../../portal/contracts/form-rules';
import { messageQuery, type MessageQuery } from '../../portal/contracts/office';
import { EmptyState } from '../controls/states';
import { staffMessages } from './messages';
import styles from './queue.module.css';

/** A page's query as a list's. One that makes no sense gives the whole list. */
export function readListQuery(query: unknown): MessageQuery {
  return messageQuery.safeParse(query).data ?? messageQuery.parse({});
}

function listSearch({ page, ...filters }: ListQuery): string {
  const given = Object.entries({ ...filters, page: page > 1 ? String(page) : '' });
  return `?${new URLSearchParams(given.filter(([, value]) => value))}`;
}

interface Props {
  locale: Locale;
  title: string;
  hint?: string;
  query: ListQuery;
  /** The names of the statuses to filter by. */
  statuses?: Record<string, string>;
  counts?: Record<string, number>;
  /** Stand beside the title. */
  actions?: ReactNode;
  /** One more control of the search form. */
  filter?: ReactNode;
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

function Statuses({ locale, query, statuses, counts }: Props): ReactNode {
  const texts = staffMessages[locale];
  const all = Object.values(counts ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <nav aria-label={texts.status} className={styles.statuses}>
      {Object.entries({ '': texts.all, ...statuses }).map(([status, name]) => (
        <a
          key={status}
          href={listSearch({ ...query, status, page: 1 })}
          aria-current={status === query.status || undefined}
        >
          {name}{' '}
          {counts && <span>{(status ? (counts[status] ?? 0) : all).toLocaleString(locale)}</span>}
        </a>
      ))}
    </nav>
  );
}

/** A list with its search, status filter and pages, all of which live in the address. */
export function Queue(props: Props): ReactNode {
  const { locale, title, hint, query, statuses, actions, filter, total, children } = props;
  const texts = staffMessages[locale];
  return (
    <>
      <header className={styles.header}>
        <h1 className={lookClass('subtitle')}>{title}</h1>
        {actions}
      </header>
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
        <input type="hidden" name="status" value={query.status} />
        {filter}
        <Button type="submit" look="secondary">
          {texts.search}
        </Button>
        <p className={lookClass('note')}>{texts.count(total)}</p>
      </form>
      {statuses && <Statuses {...props} />}
      {total === 0 ? <EmptyState title={texts.none} /> : children}
      {total > 0 && <Pager {...props} />}
    </>
  );
}
