import { NativeSelect } from '@chakra-ui/react';
import type { AriaAttributes, ReactNode } from 'react';

export interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

interface Props extends AriaAttributes {
  id?: string;
  options: readonly Option[];
  value: string;
  onChange: (value: string) => void;
  disabled?: boolean;
  size?: 'xs' | 'sm';
}

export function Select({ options, onChange, disabled, size = 'sm', ...select }: Props): ReactNode {
  return (
    <NativeSelect.Root size={size} disabled={disabled}>
      <NativeSelect.Field {...select} onChange={({ target }) => onChange(target.value)}>
        {options.map(({ label, ...option }) => (
          <option key={option.value} {...option}>
            {label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
