import type { ReactNode } from 'react';
import { readAccount } from '../../../features/auth/read-account';
import { Mailbox } from '../../../features/staff/mailbox';
import { readListQuery } from '../../../features/staff/queue';
import { staffPage } from '../../../features/staff/staff-page';

export default function MailPage(props: { searchParams: Promise<object> }): Promise<ReactNode> {
  return staffPage('/staff/mail', async (locale) => {
    const query = readListQuery({ ...(await props.searchParams) });
    const list = await readAccount('GET /Staff/Mail', { query });
    return <Mailbox items={list?.items ?? []} total={list?.total ?? 0} {...{ locale, query }} />;
  });
}
