import type { Metadata } from 'next';
import type { ReactNode } from 'react';

export interface RouteProps<Params> {
  params: Promise<Params>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** What a `page.tsx` exports. */
export interface PageRoute<Params> {
  Page: (props: RouteProps<Params>) => Promise<ReactNode>;
  generateMetadata: (props: RouteProps<Params>) => Promise<Metadata>;
}

/** One whose pages are the same for everyone, and cached. */
export interface SharedRoute<Params> extends PageRoute<Params> {
  generateStaticParams: () => Params[];
}

export const unlisted: Metadata = { robots: { index: false, follow: false } };
