import type { ReactNode } from 'react';
import { ExportLink } from '../../../features/staff/export-link';
import { namedStatuses } from '../../../features/staff/names';
import { Queue } from '../../../features/staff/queue';
import { readQueue } from '../../../features/staff/read';
import { sections } from '../../../features/staff/sections';
import { staffPage } from '../../../features/staff/staff-page';
import { AccountTable } from '../../../features/staff/tables';
import { accountStatuses } from '../../../portal/contracts/portal-terms';

export default function AccountsPage(props: { searchParams: Promise<object> }): Promise<ReactNode> {
  return staffPage('/staff/accounts', async (locale) => {
    const { items, ...list } = await readQueue('Account', await props.searchParams);
    return (
      <Queue
        {...list}
        locale={locale}
        title={sections['/staff/accounts'][locale]}
        statuses={namedStatuses(accountStatuses, locale)}
        actions={<ExportLink name="Account" query={list.query} locale={locale} />}
      >
        <AccountTable items={items} locale={locale} path="/staff/accounts/" />
      </Queue>
    );
  });
}
