import type { ReactNode } from 'react';
import { readAccount } from '../../features/auth/read-account';
import { OverviewPage } from '../../features/staff/overview';
import { readQueue } from '../../features/staff/read';
import { staffPage } from '../../features/staff/staff-page';

export default function StaffHome(): Promise<ReactNode> {
  return staffPage('/staff', async (locale) => {
    const [overview, { items: samples }, { items: messages }] = await Promise.all([
      readAccount('GET /Staff/Overview', {}),
      readQueue('Sample', { status: 'Requested' }),
      readQueue('Message', { status: 'open' }),
    ]);
    return overview && <OverviewPage {...{ overview, samples, messages, locale }} />;
  });
}
