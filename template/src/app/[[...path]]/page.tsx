import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Contents } from '../../contents';
import { failureNotice, Frame } from '../../frame';
import { site } from '../../site';
import config from '../../site.config';

interface Props {
  params: Promise<{ path?: string[] }>;
}

export const revalidate = 3600;

/** None at build time: each page is rendered on its first visit, and then cached. */
export function generateStaticParams(): [] {
  return [];
}

/** The list of pages, if this path is the one that shows it. */
async function contentsAt(path: string[] = []): Promise<ReactNode> {
  const locale = site.localeOf(path);
  const home = site.homeHref(locale);
  const here = `/${path.join('/')}`;
  if (here !== home && here !== `${home.replace(/\/$/, '')}/contents`) return undefined;
  const pages = await site.addresses(locale);
  return pages.some(({ href }) => href === here) ? undefined : <Contents pages={pages} />;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { path } = await params;
  return (await contentsAt(path)) ? { title: config.name } : site.metadata(path);
}

export default async function ContentPage({ params }: Props): Promise<ReactNode> {
  const { path } = await params;
  const locale = site.localeOf(path);
  const contents = await contentsAt(path);
  const page = contents ? undefined : await site.page(path);
  return (
    <Frame homeHref={site.homeHref(locale)} languages={site.languages(locale, page?.route)}>
      {page ? site.render(page, failureNotice).map(({ node }) => node) : contents}
    </Frame>
  );
}
