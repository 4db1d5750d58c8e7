import type { Entity } from '../data/entities';
import { readable, type Space } from '../data/space';
import { valueText } from '../fields/value-text';

const excerptLength = 120;

/** Many blocks have no title, and are known by their first words or their variant. */
export function nameOf(entry: Entity, space: Space): string | undefined {
  const item = readable(entry);
  const prose = (space.typeOf(entry)?.fields ?? [])
    .filter(({ type }) => type === 'Text' || type === 'RichText')
    .map(({ id }) =>
      valueText(space.valueOf(item, id))
        .replace(/<[^<>]*>/g, ' ')
        .trim(),
    )
    .find(Boolean);
  return space.titleOf(item) ?? prose?.slice(0, excerptLength) ?? space.variantOf(item)?.label;
}
