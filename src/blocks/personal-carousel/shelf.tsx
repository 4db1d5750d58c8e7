import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { CustomerOnly, Waiting } from '../../features/auth/customer-only';
import { EmptyState, LoadFailure } from '../../features/controls/states';
import { sitePath } from '../../features/site-paths';
import Carousel, { type PerView } from '../../features/slideshow/carousel';
import type { Locale } from '../../messages';
import type { User } from '../../portal/contracts/accounts';
import { messages } from './messages';

export interface ShelfProps {
  locale: Locale;
  label?: string;
  heading: 'h2' | 'h3';
}

interface Props<Item> extends ShelfProps {
  /** Items load once for each name and language. */
  name: string;
  load: (user: User) => Promise<Item[]>;
  sample?: Item[];
  perView: PerView;
  empty: ReactNode;
  card: (item: Item) => ReactNode;
}

function Slides<Item>({ items, ...props }: Props<Item> & { items: Item[] }): ReactNode {
  const { name, locale, label, perView, empty, card } = props;
  if (items.length === 0) return empty;
  return (
    <Carousel
      key={name}
      {...{ locale, label, perView }}
      slides={items.map(card)}
      controls="arrows"
    />
  );
}

function Loaded<Item>({ user, ...props }: Props<Item> & { user: User }): ReactNode {
  const { name, locale, load } = props;
  const { data, isValidating, error, mutate } = useSWRImmutable<Item[], Error>(
    [name, locale, user.Id],
    () => load(user),
    { shouldRetryOnError: false },
  );
  if (data) return <Slides {...props} items={data} />;
  if (error && !isValidating) return <LoadFailure locale={locale} onRetry={() => void mutate()} />;
  return <Waiting locale={locale} />;
}

/** A carousel of what is loaded for the signed-in customer. */
export function Shelf<Item>(props: Props<Item>): ReactNode {
  if (props.sample) return <Slides {...props} items={props.sample} />;
  return (
    <CustomerOnly locale={props.locale}>{(user) => <Loaded {...props} user={user} />}</CustomerOnly>
  );
}

export function NothingSuits({ locale }: { locale: Locale }): ReactNode {
  const texts = messages[locale];
  return (
    <EmptyState title={texts.none} hint={texts.unsuited}>
      <ButtonLink href={sitePath('myAccount', locale)} look="secondary">
        {texts.preferences}
      </ButtonLink>
    </EmptyState>
  );
}
