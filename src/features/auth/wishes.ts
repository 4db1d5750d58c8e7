// What a visitor asked for before signing in. It travels in the return address, so that it outlasts
// a mailed link that is opened in another browser.
import type { FavouriteCategory } from '../../portal/contracts/account-terms';

export const favouriteParameter = 'saveFavourite';

/** This page, by way of saving a favourite. */
export function hereWithFavourite(category: FavouriteCategory, id: string): string {
  const url = new URL(location.href);
  url.searchParams.set(favouriteParameter, `${category}:${id}`);
  return url.pathname + url.search + url.hash;
}

/** The fragment at which a webinar's button opens it. */
export function webinarFragment(id: string): string {
  return `#webinar=${encodeURIComponent(id)}`;
}
