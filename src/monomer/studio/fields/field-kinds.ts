import { matchesField } from '../../engine/site-config';
import type { Field } from '../../shared/content-type';
import { contentTypeIdOf, type Entity } from '../data/entities';
import type { Space } from '../data/space';
import { choicesOf } from './values';

export function isHtmlField(space: Space, entity: Entity, field: Field): boolean {
  const { htmlFields = [] } = space.manifest.site;
  const typeId = contentTypeIdOf(entity);
  if (!typeId || field.type !== 'Text') return false;
  return htmlFields.some((pattern) => matchesField(pattern, typeId, field.id));
}

/** Whether it holds words of an editor's own, which a translator would change. */
export function isTextLike(field: Field): boolean {
  const { type, validations } = field.items ?? field;
  return ['Symbol', 'Text', 'RichText'].includes(type) && !choicesOf(validations);
}
