'use client';

import { classNames } from 'monomer/ui';
import dynamic from 'next/dynamic';
import { useId, useState, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { SearchField } from '../../controls/search-field';
import { sitePath } from '../../site-paths';
import styles from './search-box.module.css';
import type { ListStatus } from './suggestions';

const Suggestions = dynamic(() => import('./suggestions'), { ssr: false });

export interface SearchBoxProps {
  label: string;
  locale: Locale;
  autocomplete: boolean;
  /** Enter opens the search page. */
  enterAction: boolean;
  placeholder?: string;
  defaultValue?: string;
  className?: string;
}

/** A plain search form, which loads its suggestions when it is first used. */
export function SearchBox(props: SearchBoxProps): ReactNode {
  const { label, locale, autocomplete, enterAction, placeholder = label, className } = props;
  const [value, setValue] = useState(props.defaultValue ?? '');
  const [input, setInput] = useState<HTMLInputElement>();
  const [list, setList] = useState<ListStatus>({ isExpanded: false });
  const listId = useId();
  const combobox = {
    role: 'combobox',
    'aria-autocomplete': 'list',
    'aria-controls': list.isExpanded ? listId : undefined,
    'aria-expanded': list.isExpanded,
    'aria-activedescendant': list.activeId,
  } as const;
  return (
    <form
      role="search"
      aria-label={label}
      action={sitePath('search', locale)}
      className={classNames(styles.box, className)}
      onSubmit={(event) => (!enterAction || !value.trim()) && event.preventDefault()}
      // Safari moves the focus nowhere on a click, which would close the box under the pointer.
      onMouseDown={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}
    >
      <SearchField
        name="term"
        enterKeyHint="search"
        {...{ label, placeholder, locale, value }}
        {...(autocomplete && combobox)}
        onChange={setValue}
        onFocus={({ currentTarget }) => setInput(currentTarget)}
        onInput={({ currentTarget }) => setInput(currentTarget)}
      />
      {autocomplete && input && (
        <Suggestions id={listId} term={value.trim()} {...{ input, locale }} onStatus={setList} />
      )}
    </form>
  );
}
