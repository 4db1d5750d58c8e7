import type { ReactNode } from 'react';
import type { BaseComponentField } from '../../features/cards/cards-header';
import { formTexts } from '../../features/forms/form-texts';
import type { SampleProduct } from '../../features/requests/sample-product';
import { Titled } from '../../features/tracking/titled';
import type { BlockProps } from '../kit';
import Basket from './basket.island';

/** Only a sample has data. On a page, the basket searches the catalogue. */
type Props = BlockProps<
  'baseComponent',
  BaseComponentField | 'form',
  unknown,
  { products: SampleProduct[] } | undefined
>;

export function SampleBasket({ entry, locale, lead, data }: Props): ReactNode {
  return (
    <Titled {...{ entry, lead }}>
      <Basket locale={locale} entry={formTexts(entry.form)} among={data?.products} />
    </Titled>
  );
}
