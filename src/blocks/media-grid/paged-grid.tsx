import { classNames } from 'monomer/ui';
import type { ReactNode } from 'react';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { FilterForm } from '../../features/media/listing/filter-form';
import { ListingFrame } from '../../features/media/listing/listing-frame';
import { useListing } from '../../features/media/listing/use-listing';
import { MediaCard } from '../../features/media/media-card';
import type { Listing } from '../../features/media/query';
import type { Locale } from '../../messages';
import { arrangementOf } from './arrangement';
import styles from './media-grid.module.css';
import { narrowSize, type GridShape } from './shapes';

interface Props {
  listing: Listing;
  shape: GridShape;
  locale: Locale;
  heading: 'h2' | 'h3';
}

export default function PagedGrid({ listing, shape, locale, heading }: Props): ReactNode {
  const { layout, prefersExternal, hasFilter } = shape;
  const isWide = useMediaQuery('(min-width: 1200px)');
  const state = useListing(listing, locale, {
    size: isWide ? shape.size : narrowSize,
    isNumbered: isWide && shape.isNumbered,
  });
  const filters = hasFilter && (
    <FilterForm
      filters={state.filters}
      years={listing.years}
      categories={listing.labels.map(({ key, name }) => ({ value: key, label: name }))}
      locale={locale}
      onChange={state.filter}
    />
  );
  return (
    <ListingFrame
      state={state}
      locale={locale}
      filters={filters}
      growsByScrolling={!isWide}
      hasSearch
    >
      <ul className={classNames(arrangementOf(layout), isWide && styles.wide)}>
        {state.result.items.map((item) => (
          <li key={item.id}>
            <MediaCard {...{ item, locale, layout, heading, prefersExternal }} />
          </li>
        ))}
      </ul>
    </ListingFrame>
  );
}
