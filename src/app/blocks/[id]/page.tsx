import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { registry } from '../../../blocks/registry';
import { Sample } from '../../../features/gallery/gallery';

interface Props {
  params: Promise<{ id: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return registry.variants.map(({ variant }) => ({ id: variant.id }));
}

export default async function SamplePage({ params }: Props): Promise<ReactNode> {
  const registered = registry.byId((await params).id);
  if (!registered) notFound();
  return <Sample registry={registry} registered={registered} lead />;
}
