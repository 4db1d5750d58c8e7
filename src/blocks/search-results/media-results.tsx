import { lookClass, Section } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { LoadMore } from '../../features/controls/pagination';
import { termLimit } from '../../features/controls/search-field';
import { LoadFailure } from '../../features/controls/states';
import { useUrlState } from '../../features/controls/use-url-state';
import { MediaCard } from '../../features/media/media-card';
import type { MediaSummary, MediaType } from '../../features/media/summary';
import type { Results } from '../../features/search/facets';
import { searchMessages } from '../../features/search/ui/messages';
import { searchUrl } from '../../features/search/ui/search-url';
import { fetchResults, useResults } from '../../features/search/ui/use-results';
import type { Locale } from '../../messages';
import styles from './media-results.module.css';
import { messages } from './messages';

const step = 3;
const order: readonly MediaType[] = ['News', 'Webinar', 'Video', 'Release', 'Podcast', 'Event'];

interface GroupProps {
  type: MediaType;
  term: string;
  locale: Locale;
  first: Results<MediaSummary>;
}

function Group({ type, term, locale, first }: GroupProps): ReactNode {
  const [length, setLength] = useState(step);
  const url = searchUrl('media', { locale, type, term });
  const loading = useResults(url, { offset: 0, length }, { ...first, url, offset: 0 });
  const { items, total } = loading.results ?? first;
  const name = messages[locale].media[type];
  return (
    <div role="group" aria-label={name} className={styles.group}>
      <h3 className={lookClass('heading')}>
        {name} <span className={lookClass('note')}>({total})</span>
      </h3>
      <ul>
        {items.map((item) => (
          <li key={item.id}>
            <MediaCard item={item} locale={locale} heading="h4" />
          </li>
        ))}
      </ul>
      {loading.hasFailed ? (
        <LoadFailure locale={locale} onRetry={loading.retry} />
      ) : (
        <LoadMore
          shown={items.length}
          total={total}
          locale={locale}
          busy={loading.isLoading}
          onMore={() => setLength(length + step)}
        />
      )}
    </div>
  );
}

type Firsts = (Results<MediaSummary> & { type: MediaType })[];

function fetchFirsts(types: readonly MediaType[], term: string, locale: Locale): Promise<Firsts> {
  const requests = types.map(async (type) => {
    const url = `${searchUrl('media', { locale, type, term })}&length=${step}`;
    return { type, ...(await fetchResults<MediaSummary>(url)) };
  });
  return Promise.all(requests);
}

function grouped(items: readonly MediaSummary[]): Firsts {
  return order.map((type) => {
    const own = items.filter((item) => item.type === type);
    return { type, items: own, total: own.length };
  });
}

interface Props {
  locale: Locale;
  /** The one type to show, if the editor has chosen one. */
  only?: string;
  /** The gallery's results, shown while the address has no term. */
  example?: readonly MediaSummary[];
  heading: ReactNode;
}

/** With no match there is no band at all: the product results above say what to try. */
export default function MediaResults({ locale, only, example = [], heading }: Props): ReactNode {
  const [query] = useUrlState();
  const term = (query.get('term') ?? '').trim().slice(0, termLimit);
  const types = order.filter((type) => !only || type === only);
  const { data, error, mutate } = useSWR<Firsts, Error>(
    term && ['media-results', term, locale, only],
    () => fetchFirsts(types, term, locale),
    { shouldRetryOnError: false, revalidateOnFocus: false },
  );
  const groups = (term ? (data ?? []) : grouped(example)).filter(({ total }) => total > 0);
  if (!error && groups.length === 0) return null;
  const { unavailable } = searchMessages[locale];
  return (
    <Section tone="mist">
      {heading}
      {error && <LoadFailure locale={locale} title={unavailable} onRetry={() => void mutate()} />}
      {groups.map(({ type, ...first }) => (
        <Group key={`${type} ${term}`} {...{ type, term, locale, first }} />
      ))}
    </Section>
  );
}
