import { fieldValue, type Entry } from '../../../engine/content/types';
import type { Field } from '../../../shared/content-type';
import { fieldName } from '../../../shared/graphql-names';

const dayLength = 'YYYY-MM-DD'.length;

/** The sample with its first date today, and the others as far from it as they were. */
export function datedToday(sample: Entry, fields: readonly Field[]): Entry {
  const dates = fields.flatMap(({ id, type }) => {
    const value = fieldValue(sample, fieldName(id));
    if (type !== 'Date' || typeof value !== 'string') return [];
    return { id, day: Date.parse(value.slice(0, dayLength)), time: value.slice(dayLength) };
  });
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const shift = today - Math.min(...dates.map(({ day }) => day));
  const moved = dates.map(({ id, day, time }): [string, string] => [
    fieldName(id),
    new Date(day + shift).toISOString().slice(0, dayLength) + time,
  ]);
  return { ...sample, ...Object.fromEntries(moved) };
}
