import type { FormTexts } from '../../features/forms/form-texts';
import type { SampleProduct } from '../../features/requests/sample-product';
import type { Locale } from '../kit';

export const wishes = ['sample', 'specialist'] as const;
export type Wish = (typeof wishes)[number];

export interface RequestProps {
  wish: Wish;
  locale: Locale;
  entry: FormTexts;
  among?: SampleProduct[];
}
