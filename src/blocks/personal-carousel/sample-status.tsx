import { ArrowRight } from 'lucide-react';
import { ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { EmptyState } from '../../features/controls/states';
import { formatDate } from '../../features/format';
import { sitePath } from '../../features/site-paths';
import Carousel from '../../features/slideshow/carousel';
import { CustomerRecords } from '../../features/tracking/customer-records';
import { detailPath } from '../../features/tracking/paths';
import type { TrackedRecord } from '../../features/tracking/records';
import { StatusBadge } from '../../features/tracking/status-badge';
import { messages } from './messages';
import styles from './sample-status.module.css';
import type { ShelfProps } from './shelf';

const perView = { 0: 1.15, 600: 2, 900: 3, 1200: 3 };
const mostCards = 9;
const mostLines = 3;

type Props = ShelfProps & { sample?: TrackedRecord[]; moreLink?: string };

function StatusCard(props: Props & { record: TrackedRecord }): ReactNode {
  const { record, locale, moreLink, sample, heading: Heading } = props;
  const { number, createdAt, shipments } = record;
  const href = sample
    ? `/blocks/sample-detail?id=${number}`
    : detailPath('samples', number, locale, moreLink);
  return (
    <article className={styles.card}>
      <p className={lookClass('note')}>{formatDate(createdAt, locale)}</p>
      <Heading className={lookClass('heading')}>
        <a href={href}>
          {number}
          <ArrowRight />
        </a>
      </Heading>
      <ul>
        {shipments.slice(0, mostLines).map(({ id, lines, status }) => (
          <li key={id}>
            {lines[0]?.Product__r.Name} <StatusBadge status={status} locale={locale} />
          </li>
        ))}
        {shipments.length > mostLines && (
          <li>{messages[locale].others(shipments.length - mostLines)}</li>
        )}
      </ul>
    </article>
  );
}

export default function SampleStatus(props: Props): ReactNode {
  const { locale, label, sample } = props;
  const texts = messages[locale];
  return (
    <CustomerRecords kind="samples" {...{ locale, sample }}>
      {(records) =>
        records.length === 0 ? (
          <EmptyState title={texts.noSamples}>
            <ButtonLink href={sitePath('samples', locale)} look="secondary">
              {texts.askForSamples}
            </ButtonLink>
          </EmptyState>
        ) : (
          <Carousel
            {...{ locale, label, perView }}
            controls="arrows"
            slides={records.slice(0, mostCards).map((record) => (
              <StatusCard key={record.number} {...props} record={record} />
            ))}
          />
        )
      }
    </CustomerRecords>
  );
}
