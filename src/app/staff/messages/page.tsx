import type { ReactNode } from 'react';
import { CategoryFilter } from '../../../features/staff/category-filter';
import { ExportLink } from '../../../features/staff/export-link';
import { namedStatuses } from '../../../features/staff/names';
import { Queue } from '../../../features/staff/queue';
import { readQueue } from '../../../features/staff/read';
import { sections } from '../../../features/staff/sections';
import { staffPage } from '../../../features/staff/staff-page';
import { MessageTable } from '../../../features/staff/tables';
import { messageStatuses } from '../../../portal/contracts/portal-terms';

export default function MessagesPage(props: { searchParams: Promise<object> }): Promise<ReactNode> {
  return staffPage('/staff/messages', async (locale) => {
    const { items, ...list } = await readQueue('Message', await props.searchParams);
    return (
      <Queue
        {...list}
        locale={locale}
        title={sections['/staff/messages'][locale]}
        statuses={namedStatuses(messageStatuses, locale)}
        filter={<CategoryFilter chosen={list.query.category} locale={locale} />}
        actions={<ExportLink name="Message" query={list.query} locale={locale} />}
      >
        <MessageTable items={items} locale={locale} />
      </Queue>
    );
  });
}
