// The front server sends these pages in place of a miss or a failure, with the true status.
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Locale } from '../../../../i18n/messages';
import { Shell } from '../../../../shell/shell';
import { statusMessages, StatusPage, type Status } from '../../../../shell/status-page';
import { site } from '../../../../site';
import config from '../../../../site.config';
import { framedStatus, loadFrame } from '../../../frame';

interface Props {
  params: Promise<{ locale: string; status: string }>;
}

export const revalidate = 3600;

export function generateStaticParams(): [] {
  return [];
}

async function parse({ params }: Props): Promise<{ locale: Locale; status: Status }> {
  const typed = await params;
  const locale = config.locales.find(({ code }) => code === typed.locale)?.code;
  const status = ([404, 500] as const).find((each) => String(each) === typed.status);
  return locale && status ? { locale, status } : notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { locale, status } = await parse(props);
  return { title: statusMessages[locale][status].title, robots: { index: false } };
}

function lacksHome(locale: Locale): Promise<boolean> {
  return site.addresses(locale).then(
    (addresses) => addresses.every(({ href }) => href !== site.homeHref(locale)),
    () => false,
  );
}

export default async function StatusRoute(props: Props): Promise<ReactNode> {
  const { locale, status } = await parse(props);
  if (status === 500 || !(await lacksHome(locale))) return framedStatus(status, locale);
  return (
    <Shell {...await loadFrame(locale)} anchors={[]}>
      {[<StatusPage key={status} status={status} locale={locale} homeHref={undefined} />]}
    </Shell>
  );
}
