import type { ReactNode } from 'react';
import { NoCustomer, Waiting } from '../../features/auth/customer-only';
import { LoadFailure } from '../../features/controls/states';
import { useFavourites } from '../../features/favourites/use-favourites';
import type { Searched } from '../../features/search/ui/search-url';
import { useByIds } from '../../features/search/ui/use-by-ids';
import type { Locale } from '../../messages';
import type { FavouriteCategory } from '../../portal/contracts/account-terms';

export interface ListProps<Item> {
  locale: Locale;
  heading: 'h2' | 'h3';
  /** A sample gives its items, in place of a customer's. */
  sample?: Item[];
}

interface Props<Item> extends ListProps<Item> {
  source: Searched;
  categories: readonly FavouriteCategory[];
  children: (items: Item[]) => ReactNode;
}

function CustomersItems<Item extends { id: string }>(props: Props<Item>): ReactNode {
  const { locale, source, categories, children } = props;
  const favourites = useFavourites();
  const ids = categories.flatMap(favourites.idsOf);
  const found = useByIds<Item>(source, ids, locale);

  if (favourites.status === 'visitor') return <NoCustomer locale={locale} />;
  if (favourites.status === 'failed')
    return <LoadFailure locale={locale} onRetry={favourites.retry} />;
  if (found.hasFailed) return <LoadFailure locale={locale} onRetry={found.retry} />;
  const items = found.results?.items ?? [];
  const isAwaited = found.isLoading && ids.length > 0 && items.length === 0;
  const isReady = favourites.status === 'ready' && !isAwaited;
  return isReady ? children([...items]) : <Waiting locale={locale} />;
}

/** Finds what a customer saved, and shows every state but the list itself. */
export function Saved<Item extends { id: string }>(props: Props<Item>): ReactNode {
  return props.sample ? props.children(props.sample) : <CustomersItems {...props} />;
}
