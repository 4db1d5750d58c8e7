import type { ReactNode } from 'react';
import { Missing } from '../../../../features/staff/detail';
import { readRecord } from '../../../../features/staff/read';
import { ShipmentDetail } from '../../../../features/staff/shipment-detail';
import { staffPage } from '../../../../features/staff/staff-page';

export default function OrderPage(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return staffPage('/staff/orders', async (locale) => {
    const record = await readRecord('Order', (await props.params).id);
    const account = record && (await readRecord('Account', record.Customer.Id));
    if (!record || !account) return <Missing section="/staff/orders" locale={locale} />;
    return <ShipmentDetail {...{ record, account, locale }} />;
  });
}
