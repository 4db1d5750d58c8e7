import { matchesField } from '../../engine/site-config';
import type { Field } from '../../shared/content-type';
import { contentTypeIdOf, type Entity } from '../data/entities';
import type { Space } from '../data/space';

export { isTextLike } from '../../shared/values/translation-bases';

export function isHtmlField(space: Space, entity: Entity, field: Field): boolean {
  const { htmlFields = [] } = space.manifest.site;
  const typeId = contentTypeIdOf(entity);
  if (!typeId || field.type !== 'Text') return false;
  return htmlFields.some((pattern) => matchesField(pattern, typeId, field.id));
}
