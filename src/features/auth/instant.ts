import type { Locale } from '../../messages';

/** A day and a time of day in São Paulo, such as 01/03/2027 09:30. Empty if it is no instant. */
export function formatInstant(instant: string, locale: Locale): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  const timeZone = 'America/Sao_Paulo';
  const parts = { timeZone, day: '2-digit', month: '2-digit', year: 'numeric' } as const;
  const day = date.toLocaleDateString(locale === 'en' ? 'en-US' : 'pt-BR', parts);
  return `${day} ${date.toLocaleTimeString('pt-BR', { timeZone, timeStyle: 'short' })}`;
}
