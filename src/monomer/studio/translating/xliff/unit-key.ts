// A unit's id says all that its way back needs, since an id is the one thing that every tool keeps.
import type { FieldAddress } from '../../data/entities';

export interface FieldKey extends FieldAddress {
  /** The digests of the source and of the translation, as they were when the file was made. */
  source: string;
  translation: string;
  /** How many passages the source had. */
  count: number;
}

export function formatFieldKey(key: FieldKey): string {
  const { kind, id, field, locale, source, translation, count } = key;
  return [kind, id, field, locale, source, translation, count].join(':');
}

export function formatUnitKey(key: FieldKey, index: number): string {
  return `${formatFieldKey(key)}:${index + 1}`;
}

const pattern =
  /^(Entry|Asset):((?!\.)[\w.-]{1,64}):(\w{1,64}):([\w-]{2,20}):(\w{14}):(\w{14}):(\d{1,5}):(\d{1,5})$/;

export function parseUnitKey(text: string): { key: FieldKey; index: number } | undefined {
  const [, kind, id = '', field = '', locale = '', source = '', translation = '', ...numbers] =
    pattern.exec(text.trim()) ?? [];
  const [count = 0, place = 0] = numbers.map(Number);
  if ((kind !== 'Entry' && kind !== 'Asset') || place < 1 || place > count) return undefined;
  return { key: { kind, id, field, locale, source, translation, count }, index: place - 1 };
}
