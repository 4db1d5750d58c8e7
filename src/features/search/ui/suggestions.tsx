import { fold } from 'monomer/shared';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { defineMessages, type Locale } from '../../../messages';
import type { ProductSummary } from '../../catalogue/product-summary';
import { LoadFailure } from '../../controls/states';
import { ApproximateNote } from './approximate-note';
import { searchMessages } from './messages';
import { searchUrl } from './search-url';
import styles from './suggestions.module.css';
import { useResults } from './use-results';

const firstTen = { offset: 0, length: 10 };

const messages = defineMessages({
  'pt-BR': { list: 'Sugestões', Formulation: 'Formulação' },
  es: { list: 'Sugerencias', Formulation: 'Formulación' },
  en: { list: 'Suggestions', Formulation: 'Formulation' },
});

interface Props {
  id: string;
  term: string;
  input: HTMLInputElement;
  locale: Locale;
  onStatus: (status: ListStatus) => void;
}

function detailOf({ type, inciName, casNumber }: ProductSummary, locale: Locale): string {
  if (type === 'Formulation') return messages[locale].Formulation;
  return [casNumber, inciName].filter(Boolean).join(' · ');
}

function shows(item: ProductSummary, term: string, locale: Locale): boolean {
  const words = (text: string): string => ` ${fold(text).replace(/[^\p{L}\p{N}-]+/gu, ' ')}`;
  return words(`${item.name} ${detailOf(item, locale)}`).includes(words(term));
}

/** The list of a combobox. The focus stays in the input, whose keys move through the options. */
export default function Suggestions({ id, term, input, locale, onStatus }: Props): ReactNode {
  const url = term ? searchUrl('products', { locale, term }) : undefined;
  const { results, hasFailed, isLoading, retry } = useResults<ProductSummary>(url, firstTen);
  const [closedOn, setClosedOn] = useState<string>();
  const [cursor, setCursor] = useState({ term, id: '' });
  const texts = searchMessages[locale];

  const isOpen = term !== '' && closedOn !== term;
  const found = isOpen && !hasFailed ? (results?.items ?? []) : [];
  // Until the reply comes these are an earlier term's, which may be another substance.
  const items = isLoading ? found.filter((item) => shows(item, term, locale)) : found;
  const position = items.findIndex((item) => cursor.term === term && item.id === cursor.id);
  const isExpanded = items.length > 0;
  const activeId = position >= 0 ? `${id}-${position}` : undefined;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const href = items[position]?.href;
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      // The input itself is one more stop on the way round.
      const stops = items.length + 1;
      const next = (position + (event.key === 'ArrowDown' ? 1 : -1) + stops) % stops;
      setCursor({ term, id: items[next]?.id ?? '' });
      setClosedOn(undefined);
    } else if (event.key === 'Escape' && isOpen) setClosedOn(term);
    else if (event.key === 'Enter' && href) location.assign(href);
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    input.addEventListener('keydown', (event) => onKey(event), { signal });
    input.addEventListener('input', () => setClosedOn(undefined), { signal });
    input.addEventListener('focus', () => setClosedOn(undefined), { signal });
    const closeIfLeft = ({ relatedTarget: next }: FocusEvent): void => {
      if (!(next instanceof Node && input.form?.contains(next))) setClosedOn(input.value.trim());
    };
    input.form?.addEventListener('focusout', closeIfLeft, { signal });
    return () => listening.abort();
  }, [input]);

  useEffect(() => {
    onStatus({ isExpanded, activeId });
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [isExpanded, activeId, onStatus]);

  const isEmpty = isOpen && !isLoading && !hasFailed && !isExpanded;
  return (
    <div data-tone="paper" className={styles.anchor}>
      <p role="status" className={isEmpty ? styles.popup : undefined}>
        {isEmpty && texts.nothingFound}
      </p>
      {isOpen && hasFailed && (
        <div className={styles.popup}>
          <LoadFailure locale={locale} title={texts.unavailable} onRetry={retry} />
        </div>
      )}
      {isExpanded && (
        <div
          id={id}
          role="listbox"
          aria-label={messages[locale].list}
          tabIndex={-1}
          className={styles.popup}
        >
          <ApproximateNote {...{ results, locale }} />
          {items.map((item, index) => (
            <a
              key={item.id}
              id={`${id}-${index}`}
              href={item.href}
              role="option"
              aria-selected={index === position}
              tabIndex={-1}
            >
              {item.name} <span>{detailOf(item, locale)}</span>
            </a>
          ))}
        </div>
      )}
    </div>
  );
}

export interface ListStatus {
  isExpanded: boolean;
  activeId?: string;
}
