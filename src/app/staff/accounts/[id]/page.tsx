import type { ReactNode } from 'react';
import { AccountDetail } from '../../../../features/staff/account-detail';
import { Missing } from '../../../../features/staff/detail';
import { readRecord } from '../../../../features/staff/read';
import { staffPage } from '../../../../features/staff/staff-page';

export default function AccountPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  return staffPage('/staff/accounts', async (locale) => {
    const account = await readRecord('Account', (await props.params).id);
    if (!account) return <Missing section="/staff/accounts" locale={locale} />;
    return <AccountDetail account={account} locale={locale} />;
  });
}
