import { editTags } from 'monomer/blocks';
import { Prose } from 'monomer/ui';
import type { ReactNode } from 'react';
import { formTexts } from '../../features/forms/form-texts';
import type { SampleProduct } from '../../features/requests/sample-product';
import type { BlockProps } from '../kit';
import RequestFrame from './request-frame.island';
import type { Wish } from './request-props';

/** Only a sample has data. On a page, the form searches the catalogue. */
type Props = BlockProps<
  'formContainer',
  'forms',
  { wish: Wish },
  { products: SampleProduct[] } | undefined
>;

export function RequestForm({ entry, locale, lead, options, data }: Props): ReactNode {
  const [form] = entry.forms;
  return (
    <RequestFrame
      {...{ locale, lead }}
      wish={options.wish}
      entry={formTexts(form)}
      among={data?.products}
      titleTags={form && editTags(form, 'title')}
      description={form && <Prose of={form} field="description" look="note" />}
      disclaimer={form && <Prose of={form} field="disclaimer" look="note" />}
    />
  );
}
