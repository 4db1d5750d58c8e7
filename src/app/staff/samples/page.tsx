import type { ReactNode } from 'react';
import { ExportLink } from '../../../features/staff/export-link';
import { namedStatuses } from '../../../features/staff/names';
import { Queue } from '../../../features/staff/queue';
import { readQueue } from '../../../features/staff/read';
import { sections } from '../../../features/staff/sections';
import { staffPage } from '../../../features/staff/staff-page';
import { ShipmentTable } from '../../../features/staff/tables';
import { sampleStatuses } from '../../../portal/contracts/portal-terms';

export default function SamplesPage(props: { searchParams: Promise<object> }): Promise<ReactNode> {
  return staffPage('/staff/samples', async (locale) => {
    const { items, ...list } = await readQueue('Sample', await props.searchParams);
    return (
      <Queue
        {...list}
        locale={locale}
        title={sections['/staff/samples'][locale]}
        statuses={namedStatuses(sampleStatuses, locale)}
        actions={<ExportLink name="Sample" query={list.query} locale={locale} />}
      >
        <ShipmentTable items={items} locale={locale} />
      </Queue>
    );
  });
}
