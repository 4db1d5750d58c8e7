import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Shell } from '../../shell/shell';
import { site } from '../../site';
import { BlockFailure } from '../../ui/block-failure';
import { loadFrame } from '../frame';

interface Props {
  params: Promise<{ path?: string[] }>;
}

/** A publish refreshes a page at once; this is for what depends on the date. */
export const revalidate = 3600;

/** None at build time: each page is rendered on its first visit, and then cached. */
export function generateStaticParams(): [] {
  return [];
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return site.metadata((await params).path);
}

export default async function ContentPage({ params }: Props): Promise<ReactNode> {
  const page = await site.page((await params).path);
  const frame = await loadFrame(page.locale, page.route);
  const blocks = site.render(page, <BlockFailure locale={page.locale} />);
  return (
    <Shell {...frame} anchors={blocks.flatMap(({ anchors }) => anchors ?? [])}>
      {blocks.map(({ node }) => node)}
    </Shell>
  );
}
