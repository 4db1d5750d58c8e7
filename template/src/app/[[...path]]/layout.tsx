import type { ReactNode } from 'react';
import { Document } from '../../frame';
import { site } from '../../site';

interface Props {
  params: Promise<{ path?: string[] }>;
  children: ReactNode;
}

export default async function SiteLayout({ params, children }: Props): Promise<ReactNode> {
  return <Document lang={site.localeOf((await params).path)}>{children}</Document>;
}
