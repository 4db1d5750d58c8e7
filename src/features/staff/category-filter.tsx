import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { contactCategories } from '../../portal/contracts/portal-terms';
import { categoryName } from './names';
import { officeMessages } from './office-messages';

export function CategoryFilter({ chosen, locale }: { chosen: string; locale: Locale }): ReactNode {
  const texts = officeMessages[locale];
  return (
    <select name="category" aria-label={texts.category} defaultValue={chosen}>
      <option value="">{texts.allCategories}</option>
      {contactCategories.map((category) => (
        <option key={category} value={category}>
          {categoryName(category, locale)}
        </option>
      ))}
    </select>
  );
}
