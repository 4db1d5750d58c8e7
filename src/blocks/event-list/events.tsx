import type { ReactNode } from 'react';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { eventMessages } from '../../features/media/event-messages';
import { FilterFields, FilterForm } from '../../features/media/listing/filter-form';
import { ListingFrame } from '../../features/media/listing/listing-frame';
import { useListing } from '../../features/media/listing/use-listing';
import type { Listing } from '../../features/media/query';
import type { Locale } from '../../messages';
import { AgendaRow, MasonryTile, PictureCard } from './event-cards';
import styles from './events.module.css';

const cards = { agenda: AgendaRow, gallery: PictureCard, masonry: MasonryTile };

export type EventLayout = keyof typeof cards;

interface Props {
  listing: Listing;
  layout: EventLayout;
  locale: Locale;
  heading: 'h2' | 'h3';
}

/** How many events a layout starts with, and adds. */
function useStep(layout: EventLayout): number {
  const from713 = useMediaQuery('(min-width: 713px)');
  const from1066 = useMediaQuery('(min-width: 1066px)');
  const from1200 = useMediaQuery('(min-width: 1200px)');
  if (layout !== 'masonry') return from1200 ? 6 : 3;
  if (from1066) return 6;
  return from713 ? 4 : 3;
}

export default function Events({ listing, layout, locale, heading }: Props): ReactNode {
  const texts = eventMessages[locale];
  const state = useListing(listing, locale, { size: useStep(layout), isNumbered: false });
  const { items, today } = state.result;
  const Card = cards[layout];
  const Filter = layout === 'gallery' ? FilterForm : FilterFields;
  const filters = layout !== 'agenda' && (
    <Filter
      filters={state.filters}
      years={listing.years}
      categories={Object.entries(texts.categories).map(([value, label]) => ({ value, label }))}
      anyCategory={texts.all}
      locale={locale}
      onChange={state.filter}
    />
  );
  return (
    <ListingFrame state={state} locale={locale} filters={filters} emptyText={texts.none}>
      <ul className={styles[layout]} data-step={state.size}>
        {items.map((item) => (
          <li key={item.id} data-boxes={item.event?.boxes}>
            <Card item={item} locale={locale} today={today} heading={heading} />
          </li>
        ))}
      </ul>
    </ListingFrame>
  );
}
