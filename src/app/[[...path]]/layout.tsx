import type { ReactNode } from 'react';
import { site } from '../../site';
import { preloadFonts } from '../../ui/preload-fonts';
import '../../ui/global.css';

interface Props {
  params: Promise<{ path?: string[] }>;
  children: ReactNode;
}

export default async function SiteLayout({ params, children }: Props): Promise<ReactNode> {
  preloadFonts();
  return (
    <html lang={site.localeOf((await params).path)}>
      <body>{children}</body>
    </html>
  );
}
