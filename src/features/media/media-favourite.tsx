import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { FavouriteButton } from '../favourites/favourite-button.island';
import type { MediaSummary } from './summary';

const categories = {
  News: 'News',
  Release: 'News',
  Webinar: 'Contents',
  Video: 'Contents',
  Podcast: 'Contents',
} as const;

/** The heart. Events have none, since the favourites page has no place for them. */
export function MediaFavourite({
  item,
  locale,
}: {
  item: MediaSummary;
  locale: Locale;
}): ReactNode {
  const { id, type, title, isStandalone } = item;
  if (type === 'Event' || isStandalone) return null;
  return <FavouriteButton id={id} category={categories[type]} name={title} locale={locale} />;
}
