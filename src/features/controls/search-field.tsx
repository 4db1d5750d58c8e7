import { Search, X } from 'lucide-react';
import { classNames } from 'monomer/ui';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import styles from './fields.module.css';
import { messages } from './messages';

/** The longest text that a search takes. */
export const termLimit = 100;

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onChange' | 'value' | 'ref'> {
  /** The field's name, and its placeholder unless it has one. */
  label: string;
  value: string;
  onChange: (value: string) => void;
  locale: Locale;
}

/** Once there is text, the search icon turns into a button that clears it. */
export function SearchField(props: SearchFieldProps): ReactNode {
  const { label, value, onChange, locale, className, ...rest } = props;
  const input = useRef<HTMLInputElement>(null);

  function clear(): void {
    onChange('');
    input.current?.focus();
  }

  return (
    <div className={classNames(styles.search, className)}>
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={termLimit}
        autoComplete="off"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
      {value ? (
        <button type="button" aria-label={messages[locale].clear} onClick={clear}>
          <X />
        </button>
      ) : (
        <Search />
      )}
    </div>
  );
}
