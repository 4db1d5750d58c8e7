import { SlidersHorizontal } from 'lucide-react';
import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { Overlay } from '../../controls/overlay';
import { SelectField, type SelectOption } from '../../controls/select-field';
import { useMediaQuery } from '../../controls/use-media-query';
import type { Filters } from '../query';
import styles from './listing.module.css';
import { listingMessages } from './messages';

interface Props {
  filters: Filters;
  years: readonly string[];
  categories: readonly SelectOption[];
  /** The option that stands for every category. */
  anyCategory?: string;
  locale: Locale;
  onChange: (filters: Filters) => void;
}

/** Year and category, each of which takes effect through `onChange`. */
export function FilterFields(props: Props): ReactNode {
  const { filters, years, categories, locale, onChange } = props;
  const texts = listingMessages[locale];
  return (
    <>
      <SelectField
        label={texts.year}
        value={filters.year ?? ''}
        emptyLabel={texts.anyYear}
        options={years.map((year) => ({ value: year, label: year }))}
        onChange={(year) => onChange({ year })}
      />
      <SelectField
        label={texts.category}
        value={filters.category ?? ''}
        emptyLabel={props.anyCategory ?? texts.anyCategory}
        options={categories}
        onChange={(category) => onChange({ category })}
      />
    </>
  );
}

/** Year, category and order, which wait for Apply. Below 900 px they open in an overlay. */
export function FilterForm(props: Props): ReactNode {
  const { filters, locale, onChange } = props;
  const texts = listingMessages[locale];
  const [draft, setDraft] = useState<Filters>({});
  const [isOpen, setIsOpen] = useState(false);
  const isWide = useMediaQuery('(min-width: 900px)');
  if (isWide && isOpen) setIsOpen(false);
  const shown = { ...filters, ...draft };
  const edit = (changes: Filters): void => setDraft({ ...draft, ...changes });
  const applied = [filters.year, filters.category, filters.order].filter(Boolean).length;

  function close(): void {
    setDraft({});
    setIsOpen(false);
  }

  function apply(): void {
    onChange(draft);
    close();
  }

  const fields = (
    <>
      <FilterFields {...props} filters={shown} onChange={edit} />
      <SelectField
        label={texts.order}
        value={shown.order === 'oldest' ? 'oldest' : ''}
        emptyLabel={texts.recent}
        options={[{ value: 'oldest', label: texts.oldest }]}
        onChange={(order) => edit({ order })}
      />
      <Button onClick={apply}>{texts.apply}</Button>
    </>
  );
  return (
    <>
      {isWide && <div className={styles.inline}>{fields}</div>}
      <Button
        look="secondary"
        aria-haspopup="dialog"
        className={styles.opener}
        onClick={() => setIsOpen(true)}
      >
        {applied > 0 ? `${texts.filter} (${applied})` : texts.filter}
        <SlidersHorizontal />
      </Button>
      <Overlay open={isOpen} onClose={close} title={texts.filter} locale={locale} shape="side">
        <div className={styles.stacked}>{fields}</div>
      </Overlay>
    </>
  );
}
