import type { Locale } from '../../messages';

export function feedPath(locale: Locale): string {
  return `/api/media/feed?locale=${locale}`;
}

/** The file is written from the CMS, which does not hold the events of a block's sample. */
export function calendarPath(id: string, locale: Locale): string | undefined {
  if (/^sample-\d+$/.test(id)) return undefined;
  return `/api/media/calendar?${new URLSearchParams({ id, locale })}`;
}
