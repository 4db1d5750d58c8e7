import type { ReactNode } from 'react';
import { Document, privateMetadata } from '../../_private/document';

export const dynamic = 'force-dynamic';
export const metadata = privateMetadata;

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return <Document locale="es">{children}</Document>;
}
