import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { SearchField } from '../../features/controls/search-field';
import { SelectField } from '../../features/controls/select-field';
import type { Tracked } from '../../features/tracking/paths';
import type { Filters } from '../../features/tracking/records';
import { statusesOf, statusName } from '../../features/tracking/statuses';
import type { Locale } from '../../messages';
import { messages } from './messages';
import styles from './records.module.css';

interface Props {
  kind: Tracked;
  locale: Locale;
  filters: Filters;
  count: number;
  onChange: (filters: Filters) => void;
}

export function FilterBar({ kind, locale, filters, count, onChange }: Props): ReactNode {
  const texts = messages[locale];
  const isHalfRange = Boolean(filters.from) !== Boolean(filters.to);
  return (
    <div role="search" aria-label={texts.search} className={styles.filters}>
      <SearchField
        label={texts.search}
        locale={locale}
        value={filters.term}
        onChange={(term) => onChange({ ...filters, term })}
      />
      <SelectField
        label={texts.status}
        emptyLabel={texts.anyStatus}
        options={statusesOf[kind].map((value) => ({ value, label: statusName(value, locale) }))}
        value={filters.status}
        onChange={(status) => onChange({ ...filters, status })}
      />
      {(['from', 'to'] as const).map((end) => (
        <label key={end} className={styles.day}>
          {texts[end]}
          <input
            type="date"
            max="9999-12-31"
            value={filters[end]}
            onChange={({ target }) => onChange({ ...filters, [end]: target.value })}
          />
        </label>
      ))}
      <p role="status" className={lookClass('note')}>
        {texts.count(count)}
        {isHalfRange && ` · ${texts.bothDates}`}
      </p>
    </div>
  );
}
