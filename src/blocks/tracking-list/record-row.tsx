import { ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { formatDate } from '../../features/format';
import { trackingMessages } from '../../features/tracking/messages';
import type { Tracked } from '../../features/tracking/paths';
import type { TrackedRecord } from '../../features/tracking/records';
import { StatusBadge } from '../../features/tracking/status-badge';
import type { Locale } from '../../messages';
import { formatQuantity } from '../../portal/contracts/quantity';
import styles from './records.module.css';

interface Props {
  record: TrackedRecord;
  kind: Tracked;
  href: string;
  locale: Locale;
  heading: 'h2' | 'h3';
}

export function RecordRow({ record, kind, href, locale, heading: Heading }: Props): ReactNode {
  const texts = trackingMessages[locale];
  const { number, createdAt, seller, shipments } = record;
  return (
    <article className={styles.record}>
      <header>
        <Heading className={lookClass('heading')}>{number}</Heading>
        <p className={lookClass('note')}>
          {texts.created[kind]} {formatDate(createdAt, locale)}
        </p>
        {seller.Name && (
          <p className={lookClass('note')}>
            {texts.seller}: <a href={`mailto:${seller.Email}`}>{seller.Name}</a>
          </p>
        )}
      </header>
      <ul>
        {shipments.map(({ id, lines, status, statusDate, trackingCode }) => (
          <li key={id} className={styles.shipment}>
            <div>
              {lines.map(({ Product__r, Quantity__c, Quantity_Type__c }, index) => (
                <p key={index}>
                  <strong>{Product__r.Name}</strong>{' '}
                  <span className={lookClass('note')}>
                    {formatQuantity(Quantity__c, Quantity_Type__c, locale)}
                  </span>
                </p>
              ))}
              {trackingCode && (
                <p className={lookClass('note')}>
                  {texts.trackingCode}: {trackingCode}
                </p>
              )}
            </div>
            <p>
              <StatusBadge status={status} locale={locale} />{' '}
              <span className={lookClass('note')}>{formatDate(statusDate, locale)}</span>
            </p>
          </li>
        ))}
      </ul>
      <ButtonLink href={href} look="secondary">
        {texts.details}
        <span className="visually-hidden"> {number}</span>
      </ButtonLink>
    </article>
  );
}
