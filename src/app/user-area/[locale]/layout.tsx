import type { ReactNode } from 'react';
import { Document, privateMetadata } from '../../_private/document';
import { localeOf } from '../../_private/user-pages';

export const dynamic = 'force-dynamic';
export const metadata = privateMetadata;

export default async function Layout(props: {
  params: Promise<{ locale: string }>;
  children: ReactNode;
}): Promise<ReactNode> {
  return <Document locale={await localeOf(props)}>{props.children}</Document>;
}
