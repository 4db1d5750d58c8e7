import type { Locale } from '../../messages';

/** One number amid other signs. Three digits after a mark could be thousands, so they do not match. */
const figurePattern = /^([^\d.,]*)(\d{1,15})(?:[.,](\d{1,2}))?((?:[^\d.,]\D*)?)$/;

/** A figure is typed once for all languages, so its decimal mark is put right for each. */
export function formatFigure(typed: string, locale: Locale): string {
  const [, before, whole, decimals = '', after] = figurePattern.exec(typed) ?? [];
  if (!whole) return typed;
  // Four digits may be a year.
  const format = new Intl.NumberFormat(locale, {
    minimumFractionDigits: decimals.length,
    useGrouping: 'min2',
  });
  return `${before}${format.format(Number(`${whole}.${decimals}`))}${after}`;
}

/** The number in a figure, as a share from 0 to 100. */
export function percentOf(typed = ''): number {
  const number = /-?\d+(?:[.,]\d+)?/.exec(typed)?.[0].replace(',', '.');
  return Math.max(0, Math.min(100, Number(number ?? 0)));
}
