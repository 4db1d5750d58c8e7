import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Document } from '../../frame';

export const metadata: Metadata = { title: 'Studio', robots: { index: false } };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return <Document>{children}</Document>;
}
