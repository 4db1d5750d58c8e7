import type { ReactNode } from 'react';
import '../../../../ui/global.css';

interface Props {
  params: Promise<{ locale: string }>;
  children: ReactNode;
}

export default async function StatusLayout({ params, children }: Props): Promise<ReactNode> {
  return (
    <html lang={(await params).locale}>
      <body>{children}</body>
    </html>
  );
}
