// An article that kept the date of its sample or template would go out as old news.
import { mapValues } from '../../../shared/values/json';
import type { Space } from '../../data/space';
import type { NewEntry } from './new-entries';

const dayLength = 'YYYY-MM-DD'.length;

function dayOf(value: unknown): number {
  return typeof value === 'string' ? Date.parse(value.slice(0, dayLength)) : NaN;
}

/** The entry with its first date today, and the others as far from that as they were. */
export function datedToday(entry: NewEntry, space: Space): NewEntry {
  const dates = (space.typeById(entry.contentTypeId)?.fields ?? []).flatMap(({ id, type }) => {
    const byLocale = entry.fields[id];
    return type === 'Date' && byLocale ? { id, byLocale } : [];
  });
  const days = dates.flatMap(({ byLocale }) => Object.values(byLocale).map(dayOf));
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const shift = today - Math.min(...days.filter(Number.isFinite));
  const move = (value: unknown): unknown => {
    const day = dayOf(value) + shift;
    if (typeof value !== 'string' || Number.isNaN(day)) return value;
    return new Date(day).toISOString().slice(0, dayLength) + value.slice(dayLength);
  };
  const moved = dates.map(({ id, byLocale }) => [id, mapValues(byLocale, move)] as const);
  return { ...entry, fields: { ...entry.fields, ...Object.fromEntries(moved) } };
}
