import { defineMessages, type Locale } from '../messages';

export const formats = defineMessages({
  'pt-BR': { isMonthFirst: false, decimalMark: ',' },
  es: { isMonthFirst: false, decimalMark: ',' },
  en: { isMonthFirst: true, decimalMark: '.' },
});

export const timeZone = 'America/Sao_Paulo';

/** A date with no offset is a day on the calendar; one with an offset is an instant. */
const isoDate = /^(\d{4}-\d{2}-\d{2})(?:T[\d:.]+(Z|[+-]\d{2}:?\d{2})?)?$/;

/** How the GraphQL API writes a date that was stored with no time. */
const midnightUtc = /T00:00(:00(\.0+)?)?Z$/;

const dayInZone = new Intl.DateTimeFormat('en-CA', { timeZone, dateStyle: 'short' });

/** The day of an ISO 8601 value as yyyy-mm-dd, or nothing if it is no date. */
export function calendarDay(value: string | undefined): string | undefined {
  const [, day, offset] = isoDate.exec(value ?? '') ?? [];
  if (!value || !day || Number.isNaN(Date.parse(value))) return undefined;
  // Date.parse rolls 30 February over into March.
  if (!new Date(day).toISOString().startsWith(day)) return undefined;
  return offset && !midnightUtc.test(value) ? dayInZone.format(new Date(value)) : day;
}

/** dd/mm/yyyy, or mm/dd/yyyy in English; empty if the value is no date. */
export function formatDate(value: string | undefined, locale: Locale): string {
  const [year, month, day] = calendarDay(value)?.split('-') ?? [];
  if (!year) return '';
  return formats[locale].isMonthFirst ? `${month}/${day}/${year}` : `${day}/${month}/${year}`;
}
