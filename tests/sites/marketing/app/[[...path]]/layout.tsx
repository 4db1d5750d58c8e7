import type { ReactNode } from 'react';
import { site } from '../../site';
import 'monomer/styles.css';

interface Props {
  params: Promise<{ path?: string[] }>;
  children: ReactNode;
}

export default async function SiteLayout({ params, children }: Props): Promise<ReactNode> {
  return (
    <html lang={site.localeOf((await params).path)}>
      <body>{children}</body>
    </html>
  );
}
