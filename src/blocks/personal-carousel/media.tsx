import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../features/controls/states';
import { Tabs } from '../../features/controls/tabs';
import { MediaCard } from '../../features/media/media-card';
import { listOfType } from '../../features/media/query';
import type { MediaSummary } from '../../features/media/summary';
import { fetchLatest, fetchPersonalNews } from './fetch-cards';
import { messages } from './messages';
import { NothingSuits, Shelf, type ShelfProps } from './shelf';
import type { Suited } from './suited';

const perView = { 0: 1.15, 600: 2, 900: 3, 1200: 3 };
const lists = ['news', 'webinars', 'videos', 'podcasts'] as const;

export function News({ terms, ...shelf }: ShelfProps & Suited<MediaSummary>): ReactNode {
  const { locale, heading } = shelf;
  return (
    <Shelf
      {...shelf}
      name="personal-news"
      load={(user) => fetchPersonalNews(user, terms, locale)}
      perView={perView}
      empty={<NothingSuits locale={locale} />}
      card={(item) => <MediaCard {...{ item, locale, heading }} layout="text" />}
    />
  );
}

export function Tabbed({ sample, ...shelf }: ShelfProps & { sample?: MediaSummary[] }): ReactNode {
  const { locale, heading } = shelf;
  const texts = messages[locale];
  const [list, setList] = useState<(typeof lists)[number]>('news');
  const tabs = lists.map((key) => ({ key, label: texts.tabs[key] }));
  return (
    <Tabs label={texts.kinds} tabs={tabs} selected={list} onSelect={setList}>
      <Shelf
        {...shelf}
        name={`latest-${list}`}
        load={() => fetchLatest(list, locale)}
        sample={sample?.filter(({ type }) => listOfType[type] === list)}
        perView={perView}
        empty={<EmptyState title={texts.none} />}
        card={(item) => <MediaCard {...{ item, locale, heading }} />}
      />
    </Tabs>
  );
}
