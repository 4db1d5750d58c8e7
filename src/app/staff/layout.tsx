import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { staffLocale } from '../../features/staff/locale';
import { staffMessages } from '../../features/staff/messages';
import config from '../../site.config';
import { Document, privateMetadata } from '../_private/document';

export const dynamic = 'force-dynamic';

export async function generateMetadata(): Promise<Metadata> {
  const { title } = staffMessages[await staffLocale()];
  return { ...privateMetadata, title: `${title} · ${config.name}` };
}

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <Document locale={await staffLocale()}>{children}</Document>;
}
