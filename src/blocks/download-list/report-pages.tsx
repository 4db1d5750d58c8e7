import { classNames } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { Pagination } from '../../features/controls/pagination';
import { SelectField } from '../../features/controls/select-field';
import { defineMessages } from '../../messages';
import type { Locale } from '../kit';
import styles from './report-pages.module.css';

const perPage = 10;
const yearLabel = defineMessages({ 'pt-BR': 'Ano', es: 'Año', en: 'Year' });

interface Props {
  reports: { year: string; row: ReactNode }[];
  locale: Locale;
  listClass?: string;
}

/** Wide screens page through the list, and narrow ones pick a year. CSS chooses between them. */
export default function ReportPages({ reports, locale, listClass }: Props): ReactNode {
  const years = [...new Set(reports.map(({ year }) => year))];
  const [picked, setPicked] = useState('');
  const [wanted, setPage] = useState(1);
  const pages = Math.ceil(reports.length / perPage);
  const page = Math.min(wanted, pages);
  const chosen = years.includes(picked) ? picked : (years[0] ?? '');
  const options = years.map((year) => ({ value: year, label: year }));
  return (
    <>
      <SelectField
        label={yearLabel[locale]}
        value={chosen}
        options={options}
        onChange={setPicked}
        className={styles.year}
      />
      <ul className={classNames(listClass, styles.list)}>
        {reports.map(({ year, row }, index) => (
          <li
            key={index}
            data-on-page={Math.floor(index / perPage) + 1 === page}
            data-chosen={year === chosen}
          >
            {row}
          </li>
        ))}
      </ul>
      <Pagination
        page={page}
        pages={pages}
        locale={locale}
        onSelect={setPage}
        className={styles.pages}
      />
    </>
  );
}
