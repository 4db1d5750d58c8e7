import { ChevronDown } from 'lucide-react';
import { classNames } from 'monomer/ui';
import { useId, type ReactNode } from 'react';
import styles from './fields.module.css';

export interface SelectOption {
  value: string;
  label: string;
}

interface SelectFieldProps {
  label: string;
  value: string;
  options: readonly SelectOption[];
  onChange: (value: string) => void;
  /** The label of a first option whose value is empty, such as "All". */
  emptyLabel?: string;
  disabled?: boolean;
  className?: string;
}

export function SelectField(props: SelectFieldProps): ReactNode {
  const { label, value, options, onChange, emptyLabel, disabled, className } = props;
  const id = useId();
  return (
    <div className={classNames(styles.select, className)}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.value)}
      >
        {emptyLabel !== undefined && <option value="">{emptyLabel}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </div>
  );
}
