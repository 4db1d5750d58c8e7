import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { Waiting } from '../../features/auth/customer-only';
import { EmptyState } from '../../features/controls/states';
import { useUrlState } from '../../features/controls/use-url-state';
import { formatDate } from '../../features/format';
import { useIsHydrated } from '../../features/forms/use-is-hydrated';
import { CustomerRecords, type RecordsProps } from '../../features/tracking/customer-records';
import { trackingMessages } from '../../features/tracking/messages';
import type { Shipment, TrackedRecord } from '../../features/tracking/records';
import { StatusBadge } from '../../features/tracking/status-badge';
import { formatQuantity } from '../../portal/contracts/quantity';
import styles from './detail.module.css';
import { messages } from './messages';
import { OrderDocument } from './order-document';
import { Timeline } from './timeline';

type Props = RecordsProps & { heading: 'h2' | 'h3' };

function ShipmentCard(props: Props & { shipment: Shipment }): ReactNode {
  const { shipment, kind, locale, heading: Heading } = props;
  return (
    <article className={styles.shipment}>
      <header>
        <div className={styles.lines}>
          {shipment.lines.map(({ Product__r, Quantity__c, Quantity_Type__c }, index) => (
            <div key={index}>
              <Heading className={lookClass('heading')}>{Product__r.Name}</Heading>
              <p className={lookClass('note')}>
                {formatQuantity(Quantity__c, Quantity_Type__c, locale)} ·{' '}
                {Product__r.External_Id__c}
              </p>
            </div>
          ))}
        </div>
        <StatusBadge status={shipment.status} locale={locale} />
      </header>
      <Timeline {...{ kind, shipment, locale }} />
      {shipment.trackingCode && (
        <p className={styles.code}>
          {trackingMessages[locale].trackingCode} <strong>{shipment.trackingCode}</strong>
        </p>
      )}
    </article>
  );
}

function RecordDetail({ record, ...props }: Props & { record: TrackedRecord }): ReactNode {
  const { kind, locale, heading: Heading } = props;
  const { number, createdAt, seller, address, shipments, documents } = record;
  const texts = { ...trackingMessages[locale], ...messages[locale] };
  return (
    <div className={styles.record}>
      <dl className={styles.facts}>
        <div>
          <dt>{texts.number}</dt>
          <dd>{number}</dd>
        </div>
        <div>
          <dt>{texts.created[kind]}</dt>
          <dd>{formatDate(createdAt, locale)}</dd>
        </div>
        {seller.Name && (
          <div>
            <dt>{texts.seller}</dt>
            <dd>
              <a href={`mailto:${seller.Email}`}>{seller.Name}</a>
            </dd>
          </div>
        )}
        {address && (
          <div>
            <dt>{texts.address}</dt>
            <dd>{address}</dd>
          </div>
        )}
      </dl>
      {shipments.map((shipment) => (
        <ShipmentCard key={shipment.id} {...props} shipment={shipment} />
      ))}
      {documents.length > 0 && (
        <section className={styles.documents}>
          <Heading className={lookClass('heading')}>{texts.documents}</Heading>
          {documents.map((document) => (
            <OrderDocument key={document.href} {...document} {...{ number, locale }} />
          ))}
        </section>
      )}
    </div>
  );
}

export default function Detail(props: Props): ReactNode {
  const { kind, locale, sample } = props;
  const number = useUrlState()[0].get('id')?.trim();
  const isAddressKnown = useIsHydrated();
  const missing = (
    <EmptyState title={messages[locale].missing} hint={messages[locale].missingHint} />
  );
  if (!sample && !number) return isAddressKnown ? missing : <Waiting locale={locale} />;
  return (
    <CustomerRecords {...{ kind, locale, sample, number }}>
      {(records) => {
        const record = records.find((each) => each.number === number) ?? records[0];
        return record ? <RecordDetail {...props} record={record} /> : missing;
      }}
    </CustomerRecords>
  );
}
