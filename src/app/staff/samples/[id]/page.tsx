import type { ReactNode } from 'react';
import { Missing } from '../../../../features/staff/detail';
import { readQueue, readRecord } from '../../../../features/staff/read';
import { ShipmentDetail } from '../../../../features/staff/shipment-detail';
import { staffPage } from '../../../../features/staff/staff-page';

export default function SamplePage(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return staffPage('/staff/samples', async (locale) => {
    const record = await readRecord('Sample', (await props.params).id);
    const account = record && (await readRecord('Account', record.Customer.Id));
    if (!record || !account) return <Missing section="/staff/samples" locale={locale} />;
    const { items } = await readQueue('Sample', { search: record.Name });
    const siblings = items.filter(({ Id, Name }) => Name === record.Name && Id !== record.Id);
    return <ShipmentDetail {...{ record, account, siblings, locale }} />;
  });
}
