import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { StaffAccount, StaffOrder, StaffSample } from '../../portal/contracts/office';
import { DocumentsForm } from './actions/documents-form';
import { MoveForm } from './actions/move-form';
import { CorrectionForm } from './actions/order-form';
import { AccountLink, CustomerPanel } from './customer-panel';
import { DeliveryPanel } from './delivery-panel';
import { Detail, Lines, Panel, Rows, Written } from './detail';
import { amountOf, joined, statusName } from './names';
import { officeMessages } from './office-messages';
import { StatusTag } from './status-tag';
import { When } from './tables';

interface Props {
  record: StaffSample | StaffOrder;
  account: StaffAccount;
  /** The other lines of a sample's request. */
  siblings?: StaffSample[];
  locale: Locale;
}

function History({ record, locale }: Pick<Props, 'record' | 'locale'>): ReactNode {
  const texts = officeMessages[locale];
  const rows = record.Log.map(({ Status__c, StatusDate, By, TrackingCode, Amendment }, index) => (
    <li key={index}>
      <span>
        {joined(
          Amendment ? texts.amendments[Amendment.is] : statusName(Status__c, locale),
          Amendment?.document,
          TrackingCode === undefined ? '' : `${texts.trackingCode}: ${TrackingCode || '—'}`,
        )}
        <small>{By}</small>
      </span>
      <When date={StatusDate} locale={locale} />
    </li>
  ));
  return (
    <Panel title={texts.history}>
      <Rows>{rows.reverse()}</Rows>
    </Panel>
  );
}

export function ShipmentDetail({ record, account, siblings = [], locale }: Props): ReactNode {
  const texts = officeMessages[locale];
  const { Id, Name, Status__c, Next, TrackingCode, Note, ShippingAddress } = record;
  const isOrder = 'Items' in record;
  const aside = (
    <CustomerPanel
      account={account}
      locale={locale}
      hidesAddress={Boolean(ShippingAddress?.MailingStreet)}
    >
      <AccountLink id={account.Id} locale={locale} />
    </CustomerPanel>
  );
  return (
    <Detail
      section={isOrder ? '/staff/orders' : '/staff/samples'}
      title={Name}
      status={Status__c}
      {...{ aside, locale }}
    >
      <Lines lines={isOrder ? record.Items : [record]} locale={locale}>
        {isOrder && Status__c !== 'Cancelled' && (
          <CorrectionForm id={Id} lines={record.Items} locale={locale} />
        )}
      </Lines>
      <DeliveryPanel address={ShippingAddress} locale={locale} />
      {Note && (
        <Panel title={texts.note}>
          <Written>{Note}</Written>
        </Panel>
      )}
      <Panel title={texts.nextStep}>
        <MoveForm
          status={Status__c}
          next={Next}
          code={TrackingCode ?? ''}
          alongside={siblings.filter((line) => line.Status__c === Status__c).length}
          hasCustomer={!account.DeletedDate}
          queue={isOrder ? 'Order' : 'Sample'}
          id={Id}
          locale={locale}
        />
      </Panel>
      {isOrder && (
        <Panel title={texts.documents}>
          <DocumentsForm orderId={Id} documents={record.Documents} locale={locale} />
        </Panel>
      )}
      {siblings.length > 0 && (
        <Panel title={texts.sameRequest}>
          <Rows>
            {siblings.map((sibling) => (
              <li key={sibling.Id}>
                <a href={`/staff/samples/${sibling.Id}`}>
                  {joined(sibling.Product__r.Name, amountOf(sibling, locale))}
                </a>
                <StatusTag status={sibling.Status__c} locale={locale} />
              </li>
            ))}
          </Rows>
        </Panel>
      )}
      <History record={record} locale={locale} />
    </Detail>
  );
}
