import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { staffPage } from '../../features/staff/staff-page';

export default function StaffHome(): Promise<ReactNode> {
  return staffPage('/staff/mail', () => redirect('/staff/mail'));
}
