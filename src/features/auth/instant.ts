import type { Locale } from '../../messages';
import { formatDate, timeZone } from '../format';

/** A day and a time of day in São Paulo, such as 01/03/2027 09:30. Empty if it is no instant. */
export function formatInstant(instant: string, locale: Locale): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  const day = formatDate(date.toLocaleDateString('en-CA', { timeZone }), locale);
  return `${day} ${date.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })}`;
}
