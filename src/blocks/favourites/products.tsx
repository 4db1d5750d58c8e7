'use client';

import { ButtonLink } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { ProductGrid } from '../../features/catalogue/product-card';
import type { ProductSummary } from '../../features/catalogue/product-summary';
import { LoadMore } from '../../features/controls/pagination';
import { EmptyState } from '../../features/controls/states';
import { sitePath } from '../../features/site-paths';
import { messages } from './messages';
import { Saved, type ListProps } from './saved';

const step = 6;
const catalogues = { Products: 'products', Formulations: 'formulations' } as const;

type Props = ListProps<ProductSummary> & { category: keyof typeof catalogues };

export default function FavouriteProducts({ category, ...list }: Props): ReactNode {
  const { locale, heading } = list;
  const texts = messages[locale];
  const [count, setCount] = useState(step);
  return (
    <Saved {...list} source="products" categories={[category]}>
      {(products) =>
        products.length === 0 ? (
          <EmptyState title={texts.none} hint={texts.hint}>
            <ButtonLink href={sitePath(catalogues[category], locale)} look="secondary">
              {texts.browse[category]}
            </ButtonLink>
          </EmptyState>
        ) : (
          <>
            <ProductGrid products={products.slice(0, count)} locale={locale} heading={heading} />
            <LoadMore
              shown={count}
              total={products.length}
              locale={locale}
              onMore={() => setCount(count + step)}
            />
          </>
        )
      }
    </Saved>
  );
}
