import { ChevronDown } from 'lucide-react';
import { Button, ButtonLink, lookClass } from 'monomer/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { LoadMore, Pagination } from '../../features/controls/pagination';
import { EmptyState } from '../../features/controls/states';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { useUrlState } from '../../features/controls/use-url-state';
import { CustomerRecords, type RecordsProps } from '../../features/tracking/customer-records';
import type { NamedLink } from '../../features/tracking/links';
import { trackingMessages } from '../../features/tracking/messages';
import { detailPath } from '../../features/tracking/paths';
import { matches, type Filters, type TrackedRecord } from '../../features/tracking/records';
import { FilterBar } from './filter-bar';
import { messages } from './messages';
import { RecordRow } from './record-row';
import styles from './records.module.css';

const pageSize = 3;
const noFilters: Filters = { term: '', status: '', from: '', to: '' };

interface Props extends RecordsProps {
  heading: 'h2' | 'h3';
  moreLink?: string;
  contacts: NamedLink[];
}

function List(props: Props & { records: TrackedRecord[] }): ReactNode {
  const { kind, locale, heading, moreLink, sample, records } = props;
  const texts = messages[locale];
  const isPaged = useMediaQuery('(min-width: 1200px)');
  const [filters, setFilters] = useState(noFilters);
  const [wanted, setPage] = useState(1);
  if (records.length === 0) return <EmptyState title={texts.none} hint={texts.noneYet[kind]} />;

  function filter(next: Filters): void {
    setFilters(next);
    setPage(1);
  }
  const found = records.filter((record) => matches(record, filters));
  const pages = Math.ceil(found.length / pageSize);
  const page = Math.max(1, Math.min(wanted, pages));
  const shown = found.slice(isPaged ? (page - 1) * pageSize : 0, page * pageSize);
  const galleryHref = `/blocks/${kind === 'samples' ? 'sample' : 'order'}-detail`;
  const hrefOf = ({ number }: TrackedRecord): string =>
    sample ? `${galleryHref}?id=${number}` : detailPath(kind, number, locale, moreLink);

  return (
    <>
      <FilterBar {...{ kind, locale, filters }} count={found.length} onChange={filter} />
      {found.length === 0 && (
        <EmptyState title={texts.none}>
          <Button look="secondary" onClick={() => filter(noFilters)}>
            {texts.clear}
          </Button>
        </EmptyState>
      )}
      {shown.map((record) => (
        <RecordRow
          key={record.number}
          {...{ record, kind, locale, heading }}
          href={hrefOf(record)}
        />
      ))}
      {found.length > 0 && <p className={lookClass('note')}>{trackingMessages[locale].zone}</p>}
      {isPaged ? (
        <Pagination {...{ page, pages, locale }} onSelect={setPage} />
      ) : (
        <LoadMore
          shown={shown.length}
          total={found.length}
          locale={locale}
          onMore={() => setPage(page + 1)}
        />
      )}
    </>
  );
}

export default function Records(props: Props): ReactNode {
  const { kind, locale, sample, moreLink, contacts } = props;
  const number = useUrlState()[0].get('id');

  // Mail links to the list, since only the site knows which page shows one record.
  useEffect(() => {
    const href = number && !sample && detailPath(kind, number, locale, moreLink);
    if (href && !href.startsWith(`${location.pathname}?`)) location.replace(href);
  }, [kind, number, locale, moreLink, sample]);

  return (
    <>
      <CustomerRecords {...{ kind, locale, sample }}>
        {(records) => <List {...props} records={records} />}
      </CustomerRecords>
      {contacts.length > 0 && (
        <details className={styles.help}>
          <summary>
            {messages[locale].help}
            <ChevronDown size={16} />
          </summary>
          <div>
            {contacts.map(({ name, href, edit }, index) => (
              <ButtonLink key={index} href={href} look="secondary" {...edit}>
                {name}
              </ButtonLink>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
