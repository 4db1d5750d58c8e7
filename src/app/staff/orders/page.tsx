import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import { ExportLink } from '../../../features/staff/export-link';
import { namedStatuses } from '../../../features/staff/names';
import { officeMessages } from '../../../features/staff/office-messages';
import { Queue } from '../../../features/staff/queue';
import { readQueue } from '../../../features/staff/read';
import { sections } from '../../../features/staff/sections';
import { staffPage } from '../../../features/staff/staff-page';
import { ShipmentTable } from '../../../features/staff/tables';
import { orderStatuses } from '../../../portal/contracts/portal-terms';

export default function OrdersPage(props: { searchParams: Promise<object> }): Promise<ReactNode> {
  return staffPage('/staff/orders', async (locale) => {
    const { items, ...list } = await readQueue('Order', await props.searchParams);
    return (
      <Queue
        {...list}
        locale={locale}
        title={sections['/staff/orders'][locale]}
        statuses={namedStatuses(orderStatuses, locale)}
        actions={
          <>
            <ExportLink name="Order" query={list.query} locale={locale} />
            <ButtonLink href="/staff/orders/new">{officeMessages[locale].newOrder}</ButtonLink>
          </>
        }
      >
        <ShipmentTable items={items} locale={locale} />
      </Queue>
    );
  });
}
