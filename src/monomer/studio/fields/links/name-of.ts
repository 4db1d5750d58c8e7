import { conventionalFields } from '../../../engine/site-config';
import type { Readable, Space } from '../../data/space';
import { isTextLike } from '../field-kinds';
import { valueText } from '../value-text';

const excerptLength = 80;

/** An item's title or, as parts of blocks often have none, the start of its first text. */
export function nameOf(space: Space, item: Readable, locale?: string): string | undefined {
  const excerpt = (): string | undefined =>
    space
      .typeOf(item.entity)
      ?.fields.filter((field) => isTextLike(field) && field.id !== conventionalFields.variant)
      .map(({ id }) =>
        valueText(space.valueOf(item, id, locale))
          .replace(/<[^<>]+>/g, ' ')
          .trim(),
      )
      .find(Boolean)
      ?.slice(0, excerptLength);
  return space.titleOf(item, locale) ?? excerpt();
}
