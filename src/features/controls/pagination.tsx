import { ArrowLeft, ArrowRight } from 'lucide-react';
import { Button, classNames, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { messages } from './messages';
import styles from './pagination.module.css';
import { StepButton } from './step-button';

interface PaginationProps {
  /** From 1. */
  page: number;
  pages: number;
  locale: Locale;
  onSelect: (page: number) => void;
  className?: string;
}

/** The first, the last, and five around the current one. */
function offeredPages(page: number, pages: number): number[] {
  const start = Math.max(1, Math.min(page - 2, pages - 4));
  const around = [0, 1, 2, 3, 4].map((step) => start + step).filter((near) => near <= pages);
  return [...new Set([1, ...around, pages])];
}

export function Pagination(props: PaginationProps): ReactNode {
  const { page, pages, locale, onSelect, className } = props;
  if (pages <= 1) return null;
  const texts = messages[locale];
  const offered = offeredPages(page, pages);
  return (
    <nav aria-label={texts.pages} className={classNames(styles.pagination, className)}>
      <StepButton label={texts.previous} isAtEnd={page <= 1} onStep={() => onSelect(page - 1)}>
        <ArrowLeft />
      </StepButton>
      <ol>
        {offered.map((number, index) => (
          <li key={number} data-gap={number - (offered[index - 1] ?? 0) > 1 || undefined}>
            <button
              type="button"
              aria-label={texts.page(number)}
              aria-current={number === page ? 'page' : undefined}
              onClick={() => onSelect(number)}
            >
              {number}
            </button>
          </li>
        ))}
      </ol>
      <StepButton label={texts.next} isAtEnd={page >= pages} onStep={() => onSelect(page + 1)}>
        <ArrowRight />
      </StepButton>
    </nav>
  );
}

interface LoadMoreProps {
  shown: number;
  total: number;
  locale: Locale;
  onMore: () => void;
  /** Replaces "View more". */
  label?: string;
  /** Presses are ignored, and the button keeps the focus. */
  busy?: boolean;
  className?: string;
}

/** Renders nothing once everything is shown. */
export function LoadMore(props: LoadMoreProps): ReactNode {
  const { shown, total, locale, onMore, label, busy = false, className } = props;
  if (shown >= total) return null;
  const texts = messages[locale];
  return (
    <div className={classNames(styles.more, className)}>
      <Button look="secondary" aria-disabled={busy} onClick={busy ? undefined : onMore}>
        {label ?? texts.more}
      </Button>
      <p aria-live="polite" className={lookClass('note')}>
        {texts.shown(shown, total)}
      </p>
    </div>
  );
}
