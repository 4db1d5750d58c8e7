import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { StaffAccount, StaffOrder, StaffSample } from '../../portal/contracts/office';
import { DocumentsForm } from './actions/documents-form';
import { MoveForm } from './actions/move-form';
import { AccountLink, CustomerPanel } from './customer-panel';
import { Detail, Lines, Panel, Rows, Written } from './detail';
import { joined, statusName } from './names';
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
  const rows = record.Log.map(({ Status__c, StatusDate, By, TrackingCode }, index) => (
    <li key={index}>
      <span>
        {joined(
          statusName(Status__c, locale),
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
  const { Id, Name, Status__c, Next, TrackingCode, Note } = record;
  const isOrder = 'Items' in record;
  const aside = (
    <CustomerPanel account={account} locale={locale}>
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
      <Lines lines={isOrder ? record.Items : [record]} locale={locale} />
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
                <a href={`/staff/samples/${sibling.Id}`}>{sibling.Product__r.Name}</a>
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
