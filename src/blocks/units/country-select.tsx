import type { ReactNode } from 'react';
import { SelectField } from '../../features/controls/select-field';
import type { Locale } from '../../messages';
import { messages } from './messages';

interface Props {
  labels: string[];
  current: number;
  locale: Locale;
  onSelect: (index: number) => void;
}

export function CountrySelect({ labels, current, locale, onSelect }: Props): ReactNode {
  return (
    <SelectField
      label={messages[locale].country}
      value={String(current)}
      options={labels.map((label, index) => ({ value: String(index), label }))}
      onChange={(value) => onSelect(Number(value))}
    />
  );
}
