import { path } from 'next/root-params';
import type { ReactNode } from 'react';
import { StatusPage } from '../../shell/status-page';
import { site } from '../../site';

/** Seen only without the front server. Next sends it along with every page, so it has no shell. */
export default async function NotFound(): Promise<ReactNode> {
  const locale = site.localeOf(await path());
  return (
    <main>
      <StatusPage status={404} locale={locale} homeHref={site.homeHref(locale)} />
    </main>
  );
}
