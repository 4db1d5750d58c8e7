import type { ReactNode } from 'react';
import { ProductCard } from '../../features/catalogue/product-card';
import type { ProductSummary } from '../../features/catalogue/product-summary';
import { fetchRecommended } from './fetch-cards';
import { NothingSuits, Shelf, type ShelfProps } from './shelf';
import type { Suited } from './suited';

const perView = { 0: 1.15, 600: 2, 900: 3, 1200: 4 };

export default function Products({
  terms,
  ...shelf
}: ShelfProps & Suited<ProductSummary>): ReactNode {
  const { locale, heading } = shelf;
  return (
    <Shelf
      {...shelf}
      name="recommended"
      load={(user) => fetchRecommended(user, terms, locale)}
      perView={perView}
      empty={<NothingSuits locale={locale} />}
      card={(product) => <ProductCard {...{ product, locale, heading }} />}
    />
  );
}
