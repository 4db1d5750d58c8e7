import type { ReactNode } from 'react';
import { OrderForm } from '../../../../features/staff/actions/order-form';
import { CustomerPanel } from '../../../../features/staff/customer-panel';
import { Detail, Panel } from '../../../../features/staff/detail';
import { officeMessages } from '../../../../features/staff/office-messages';
import { Queue } from '../../../../features/staff/queue';
import { readQueue, readRecord } from '../../../../features/staff/read';
import { staffPage } from '../../../../features/staff/staff-page';
import { AccountTable } from '../../../../features/staff/tables';

interface Props {
  searchParams: Promise<{ account?: string | string[] }>;
}

export default function NewOrderPage({ searchParams }: Props): Promise<ReactNode> {
  return staffPage('/staff/orders', async (locale) => {
    const texts = officeMessages[locale];
    const wanted = await searchParams;
    const account = await readRecord('Account', String(wanted.account ?? ''));
    if (account && !account.DeletedDate) {
      const aside = <CustomerPanel account={account} locale={locale} />;
      return (
        <Detail section="/staff/orders" title={texts.newOrder} {...{ aside, locale }}>
          <Panel title={texts.products}>
            <OrderForm accountId={account.Id} locale={locale} />
          </Panel>
        </Detail>
      );
    }
    const { items, query, total } = await readQueue('Account', wanted);
    return (
      <Queue title={texts.newOrder} hint={texts.chooseAccount} {...{ locale, query, total }}>
        <AccountTable
          items={items.filter(({ DeletedDate }) => !DeletedDate)}
          locale={locale}
          path="/staff/orders/new?account="
        />
      </Queue>
    );
  });
}
