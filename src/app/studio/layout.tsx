import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import config from '../../site.config';
import '../../ui/global.css';

export const metadata: Metadata = {
  title: `Studio · ${config.name}`,
  robots: { index: false, follow: false },
};

export default function StudioLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
