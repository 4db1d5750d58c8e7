import { allowedContentTypes, type Field } from '../../../shared/content-type';
import type { Target } from '../../../shared/values/links';
import { contentTypeIdOf } from '../resources';
import { QueryError } from './errors';
import type { Node, Reader, View } from './reader';

/** Where a link stands, and how its target is to be read. */
export interface LinkOrigin {
  owner: Node;
  field: Field;
  view: View;
}

/** The content types that the schema lets a link field answer with. Empty means any. */
export function typesOfLink(field: Field, { model }: Pick<Reader, 'model'>): string[] {
  return allowedContentTypes(field).filter((id) => model.types.has(id));
}

/** Fails for its own place in the response only. */
export async function followLink(
  { linkType, id }: Target,
  { owner, field, view }: LinkOrigin,
  reader: Reader,
): Promise<Node> {
  const details = {
    type: owner.__typename,
    field: field.id,
    linkType,
    linkId: id,
    linkingEntryId: owner.content.sys.id,
  };
  const link = `The link from entry '${details.linkingEntryId}' to '${id}' in field '${field.id}'`;
  const content = await reader.load(linkType, id, view);
  if (!content) throw new QueryError('UNRESOLVABLE_LINK', `${link} cannot be resolved.`, details);

  const contentType = contentTypeIdOf(content);
  const permittedContentTypes = typesOfLink(field, reader);
  if (
    contentType &&
    permittedContentTypes.length > 0 &&
    !permittedContentTypes.includes(contentType)
  ) {
    throw new QueryError(
      'UNEXPECTED_LINKED_CONTENT_TYPE',
      `${link} leads to a '${contentType}', which the field does not allow.`,
      { ...details, contentType, permittedContentTypes },
    );
  }
  return reader.nodeOf(content, view);
}
