import { Plus, Search } from 'lucide-react';
import type { EditTags } from 'monomer/blocks';
import { Button, classNames, lookClass } from 'monomer/ui';
import { useRef, useState, type ReactNode } from 'react';
import { hasWords } from '../../features/search/words';
import { Arrows } from '../../features/slideshow/controls';
import type { Locale } from '../../messages';
import { messages } from './messages';
import styles from './questions.module.css';

const pageSize = 5;
const phoneStep = 3;
const termLimit = 100;

export interface Question {
  title: string;
  edit: EditTags;
  answer: ReactNode;
}

interface Props {
  questions: Question[];
  locale: Locale;
  /** Leads to all the questions. On phones it stands in for those that are not shown. */
  link: ReactNode;
}

const start = { typed: '', page: 0, shownOnPhones: phoneStep };

/** Every match is in the markup, and the style sheet picks those of the screen's width. */
export default function Questions({ questions, locale, link }: Props): ReactNode {
  const [view, setView] = useState(start);
  const input = useRef<HTMLInputElement>(null);
  const texts = messages[locale];

  const term = view.typed.trim();
  const matches = questions
    .map((question, key) => ({ ...question, key }))
    .filter(({ title }) => hasWords(title, term));
  const pages = Math.ceil(matches.length / pageSize);
  // In a preview, the list can shrink under the open page.
  const page = Math.min(view.page, pages - 1);
  // The link would lose the search, so its results always unfold here.
  const canUnfold = (!link || term !== '') && matches.length > view.shownOnPhones;

  function clear(): void {
    setView(start);
    input.current?.focus();
  }

  return (
    <div>
      <label className={styles.search}>
        <Search />
        <input
          ref={input}
          type="search"
          aria-label={texts.search}
          placeholder={texts.search}
          maxLength={termLimit}
          value={view.typed}
          onChange={({ target }) => setView({ ...start, typed: target.value })}
        />
        <span role="status" className={lookClass('note')}>
          {term && texts.found(matches.length)}
        </span>
      </label>

      {matches.map(({ key, title, edit, answer }, position) => (
        <details
          key={key}
          className={classNames(
            styles.question,
            Math.floor(position / pageSize) !== page && styles.offPage,
            position >= view.shownOnPhones && styles.folded,
          )}
        >
          <summary>
            <span {...edit}>{title}</span>
            <Plus />
          </summary>
          <div className={styles.answer}>{answer}</div>
        </details>
      ))}

      {matches.length === 0 && (
        <div className={styles.nothing}>
          <p className={lookClass('heading')}>{texts.nothingFound(term)}</p>
          <p className={lookClass('note')}>{texts.hint}</p>
          <Button look="secondary" onClick={clear}>
            {texts.clear}
          </Button>
        </div>
      )}

      {pages > 1 && (
        <div className={styles.pager}>
          <p aria-live="polite" className={lookClass('note')}>
            {texts.page(page + 1, pages)}
          </p>
          <Arrows
            current={page}
            total={pages}
            locale={locale}
            onSelect={(page) => setView({ ...view, page })}
          />
        </div>
      )}

      <div className={styles.onPhones}>
        {canUnfold && (
          <Button
            look="secondary"
            onClick={() => setView({ ...view, shownOnPhones: view.shownOnPhones + phoneStep })}
          >
            {texts.more}
          </Button>
        )}
        {link}
      </div>
    </div>
  );
}
