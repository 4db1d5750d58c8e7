import type { Locale } from '../../i18n/messages';

export function feedPath(locale: Locale): string {
  return `/api/media/feed?locale=${locale}`;
}

export function calendarPath(id: string, locale: Locale): string {
  return `/api/media/calendar?${new URLSearchParams({ id, locale })}`;
}
