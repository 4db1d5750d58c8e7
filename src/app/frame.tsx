import type { ReactNode } from 'react';
import type { Route } from '../engine/routing/route-table';
import type { Locale } from '../i18n/messages';
import { emptyShell, loadShell } from '../shell/load-shell';
import { Shell, type ShellProps } from '../shell/shell';
import { StatusPage, type Status } from '../shell/status-page';
import { site } from '../site';

type Frame = Omit<ShellProps, 'anchors' | 'children'>;

function bareFrame(locale: Locale, route?: Route): Frame {
  return {
    ...emptyShell,
    locale,
    homeHref: site.homeHref(locale),
    languages: site.languages(locale, route),
  };
}

/** What the shell shows around any page of a locale. */
export async function loadFrame(locale: Locale, route?: Route): Promise<Frame> {
  return { ...bareFrame(locale, route), ...(await site.readOptional(locale, loadShell, 'shell')) };
}

/** The 500 page asks the CMS for nothing, since the CMS is the likeliest thing to have failed. */
export async function framedStatus(status: Status, locale: Locale): Promise<ReactNode> {
  const frame = status === 500 ? bareFrame(locale) : await loadFrame(locale);
  return (
    <Shell {...frame} anchors={[]}>
      {[<StatusPage key={status} status={status} locale={locale} homeHref={frame.homeHref} />]}
    </Shell>
  );
}
