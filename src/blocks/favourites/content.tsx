'use client';

import { useState, type ReactNode } from 'react';
import { Pagination } from '../../features/controls/pagination';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { MediaCard } from '../../features/media/media-card';
import type { MediaSummary } from '../../features/media/summary';
import styles from './favourites.module.css';
import { Saved, type ListProps } from './saved';
import { Tabbed } from './tabbed';

const keys = ['News', 'Webinar', 'Video', 'Podcast'] as const;
const tabOf = ({ type }: MediaSummary): string => (type === 'Release' ? 'News' : type);

type List = ListProps<MediaSummary>;

function Cards({
  items,
  isNews,
  locale,
  heading,
}: List & { items: MediaSummary[]; isNews: boolean }) {
  const isWidest = useMediaQuery('(min-width: 1536px)');
  const size = isNews && !isWidest ? 2 : 3;
  const [wanted, setPage] = useState(1);
  const pages = Math.ceil(items.length / size);
  const page = Math.min(wanted, pages);
  return (
    <>
      <ul className={styles.cards} data-columns={size}>
        {items.slice((page - 1) * size, page * size).map((item) => (
          <li key={item.id}>
            <MediaCard item={item} locale={locale} heading={heading} />
          </li>
        ))}
      </ul>
      <Pagination page={page} pages={pages} locale={locale} onSelect={setPage} />
    </>
  );
}

export default function FavouriteContent(list: List): ReactNode {
  return (
    <Saved {...list} source="media" categories={['News', 'Contents']}>
      {(items) => (
        <Tabbed locale={list.locale} {...{ keys, items, tabOf }}>
          {(shown, key) => <Cards {...list} items={shown} isNews={key === 'News'} />}
        </Tabbed>
      )}
    </Saved>
  );
}
