import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import config from '../../site.config';
import '../../ui/global.css';

export const metadata: Metadata = { title: 'Preview', robots: { index: false, follow: false } };

export default function PreviewLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang={config.locales[0].code}>
      <body>{children}</body>
    </html>
  );
}
