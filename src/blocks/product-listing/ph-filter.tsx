import { useId, useState, type ReactNode } from 'react';
import { pHOf } from '../../features/search/facets';
import { searchMessages } from '../../features/search/ui/messages';
import type { ListState } from '../../features/search/ui/use-list-state';
import type { Locale } from '../kit';
import styles from './facet-groups.module.css';

/** Keeps the products whose range holds the typed pH. */
export function PHFilter({ state, locale }: { state: ListState; locale: Locale }): ReactNode {
  const id = useId();
  const texts = searchMessages[locale];
  const applied = pHOf(state.selection.pH?.[0]);
  const [draft, setDraft] = useState<{ typed: string; applied?: number }>({ typed: '' });
  const typed = draft.applied === applied ? draft.typed : (applied?.toLocaleString(locale) ?? '');
  const valueOf = (text: string): number | undefined => pHOf(text.replace(/[.,]$/, ''));

  function type(text: string): void {
    const value = valueOf(text);
    setDraft({ typed: text, applied: value });
    if (value !== applied) state.refine({ pH: value?.toString() ?? [] }, { replace: true });
  }

  return (
    <div className={styles.pH}>
      <label htmlFor={id}>{texts.facets.pH}</label>
      <input
        id={id}
        inputMode="decimal"
        autoComplete="off"
        maxLength={5}
        value={typed}
        aria-invalid={typed.trim() !== '' && valueOf(typed) === undefined}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => type(target.value)}
      />
      <p id={`${id}-hint`}>{texts.pHScale}</p>
    </div>
  );
}
