import { Check, Search } from 'lucide-react';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import type { Locale } from '../../messages';
import { messages as controls } from '../controls/messages';
import { termLimit } from '../controls/search-field';
import { requestMessages } from './messages';
import styles from './product-picker.module.css';
import type { SampleProduct } from './sample-product';
import { useProductMatches } from './use-product-matches';

interface Props {
  value: SampleProduct | undefined;
  onChange: (product: SampleProduct | undefined) => void;
  locale: Locale;
  error?: string;
  among?: readonly SampleProduct[];
  ref?: Ref<HTMLInputElement>;
}

/** A select that searches the catalogue. Typing over a choice takes it back. */
export function ProductPicker({ value, onChange, locale, error, among, ref }: Props): ReactNode {
  const texts = requestMessages[locale];
  const id = useId();
  const [typed, setTyped] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [position, setPosition] = useState(0);
  const term = typed.trim();
  const { results, hasFailed, retry } = useProductMatches(isOpen ? term : undefined, locale, among);
  const items = isOpen ? (results?.items ?? []) : [];
  const activeId = items[position] && `${id}-${position}`;

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function choose(product: SampleProduct): void {
    onChange(product);
    setTyped('');
    setPosition(0);
    setOpen(false);
  }

  function type(text: string): void {
    if (value) onChange(undefined);
    setTyped(text);
    setPosition(0);
    setOpen(true);
  }

  function press(event: KeyboardEvent): void {
    const active = items[position];
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const step = event.key === 'ArrowDown' ? 1 : -1;
      if (items.length > 0) setPosition((position + step + items.length) % items.length);
      setOpen(true);
    } else if (event.key === 'Escape' && isOpen) setOpen(false);
    else if (event.key === 'Enter' && isOpen) {
      if (active) choose(active);
      else if (hasFailed) retry();
    } else return;
    event.preventDefault();
  }

  function status(): string | undefined {
    if (hasFailed) return controls[locale].failed;
    if (!results) return texts.searching;
    if (items.length === 0) return texts.noMatch(term);
    return results.total > items.length ? texts.narrow : undefined;
  }

  return (
    <div className={styles.picker}>
      <label htmlFor={id}>{texts.product}</label>
      <div>
        <input
          ref={ref}
          id={id}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={items.length > 0}
          aria-controls={`${id}-list`}
          aria-activedescendant={activeId}
          aria-invalid={error !== undefined}
          aria-describedby={`${id}-error`}
          autoComplete="off"
          maxLength={termLimit}
          placeholder={texts.productHint}
          value={value?.name ?? typed}
          onChange={({ target }) => type(target.value)}
          onClick={() => setOpen(true)}
          onBlur={() => setOpen(false)}
          onKeyDown={press}
        />
        {value ? <Check /> : <Search />}
        {/* A press in here must leave the focus in the input. */}
        <div
          hidden={!isOpen}
          className={styles.popup}
          onMouseDown={(event) => event.preventDefault()}
        >
          <ul id={`${id}-list`} role="listbox" aria-label={texts.matches} tabIndex={-1}>
            {items.map((product, index) => (
              <li
                key={product.id}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === position}
                onClick={() => choose(product)}
              >
                {product.name}{' '}
                <span>{[product.sku, product.inciName].filter(Boolean).join(' · ')}</span>
              </li>
            ))}
          </ul>
          <p role="status">
            {isOpen && status()}
            {hasFailed && (
              <button type="button" tabIndex={-1} onClick={retry}>
                {controls[locale].retry}
              </button>
            )}
          </p>
        </div>
      </div>
      <p id={`${id}-error`}>{error}</p>
    </div>
  );
}
