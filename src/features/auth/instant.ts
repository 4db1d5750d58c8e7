import type { Locale } from '../../messages';
import { formatDate, timeZone } from '../format';

/** Such as 01/03/2027 09:30 (Brasília). Empty if it is no instant. */
export function formatInstant(instant: string, locale: Locale): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  const day = formatDate(date.toLocaleDateString('en-CA', { timeZone }), locale);
  return `${day} ${date.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })} (Brasília)`;
}
