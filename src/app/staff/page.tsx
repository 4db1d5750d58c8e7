import { readAccount } from 'monomer/server';
import type { ReactNode } from 'react';
import { overviewSchema, staffMessage, staffSample } from '../../portal/contracts/office';
import { OverviewPage } from '../../features/staff/overview';
import { readQueue } from '../../features/staff/read';
import { staffPage } from '../../features/staff/staff-page';

export default function StaffHome(): Promise<ReactNode> {
  return staffPage('/staff', async (locale) => {
    const [overview, { items: samples }, { items: messages }] = await Promise.all([
      readAccount('/Staff/Overview', overviewSchema),
      readQueue('Sample', staffSample, { status: 'Requested' }),
      readQueue('Message', staffMessage, { status: 'open' }),
    ]);
    return overview && <OverviewPage {...{ overview, samples, messages, locale }} />;
  });
}
