import { readAccount } from 'monomer/server';
import type { ReactNode } from 'react';
import { mailList } from '../../../portal/contracts/account-staff';
import { Mailbox } from '../../../features/staff/mailbox';
import { listSearch, readListQuery } from '../../../features/staff/queue';
import { staffPage } from '../../../features/staff/staff-page';

export default function MailPage(props: { searchParams: Promise<object> }): Promise<ReactNode> {
  return staffPage('/staff/mail', async (locale) => {
    const query = readListQuery({ ...(await props.searchParams) });
    const list = await readAccount(`/Staff/Mail${listSearch(query)}`, mailList);
    return <Mailbox items={list?.items ?? []} total={list?.total ?? 0} {...{ locale, query }} />;
  });
}
