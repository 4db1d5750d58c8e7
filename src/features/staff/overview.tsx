import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { Overview, StaffMessage, StaffSample } from '../../portal/contracts/office';
import { chartDays } from '../../portal/contracts/portal-terms';
import { Panel } from './detail';
import { staffMessages } from './messages';
import { officeMessages } from './office-messages';
import styles from './overview.module.css';
import { MessageTable, ShipmentTable } from './tables';

interface Props {
  overview: Overview;
  samples: StaffSample[];
  messages: StaffMessage[];
  locale: Locale;
}

const shown = 5;

function Figures({ overview, locale }: Props): ReactNode {
  const texts = officeMessages[locale];
  const { Samples, Orders, Messages, Accounts } = overview;
  const figures = [
    [texts.toApprove, 'samples', Samples, 'Requested'],
    [texts.toShip, 'samples', Samples, 'Working'],
    [texts.toConfirm, 'orders', Orders, 'Under Analysis'],
    [texts.toAnswer, 'messages', Messages, 'open'],
    [texts.toAssign, 'accounts', Accounts, 'unassigned'],
  ] as const;
  return (
    <div className={styles.figures}>
      {figures.map(([label, queue, counts, status]) => (
        <a key={label} href={`/staff/${queue}?${new URLSearchParams({ status })}`}>
          <span className={lookClass('title')}>{(counts[status] ?? 0).toLocaleString(locale)}</span>{' '}
          {label}
        </a>
      ))}
    </div>
  );
}

function Chart({ overview: { MostRequested: products }, locale }: Props): ReactNode {
  const texts = officeMessages[locale];
  const most = products[0]?.Requests ?? 1;
  return (
    <Panel title={texts.mostRequested}>
      <p className={lookClass('note')}>{texts.period(chartDays)}</p>
      {products.length === 0 && <p>{staffMessages[locale].none}</p>}
      <ol className={styles.chart}>
        {products.map(({ External_Id__c: search, Name, Requests }) => (
          <li key={search}>
            <a href={`/staff/samples?${new URLSearchParams({ search })}`}>{Name}</a>
            <div>
              <span style={{ width: `${(Requests / most) * 85}%` }} />
              {Requests.toLocaleString(locale)}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function OverviewPage(props: Props): ReactNode {
  const { samples, messages, locale } = props;
  const texts = officeMessages[locale];
  return (
    <div className={styles.overview}>
      <h1 className={lookClass('subtitle')}>{texts.waiting}</h1>
      <Figures {...props} />
      {samples.length > 0 && (
        <Panel title={texts.toApprove}>
          <ShipmentTable items={samples.slice(0, shown)} locale={locale} />
        </Panel>
      )}
      {messages.length > 0 && (
        <Panel title={texts.toAnswer}>
          <MessageTable items={messages.slice(0, shown)} locale={locale} />
        </Panel>
      )}
      <Chart {...props} />
    </div>
  );
}
