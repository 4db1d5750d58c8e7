// What the names in an export suggest that its types and fields are for.
import {
  deliveredFields,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { kebab } from '../names';

const backstageWords =
  /^(internal|meta(data|title|description|tags)?|entry-title|admin-title)\b|\b(seo|(colou?r|theme|style|layout|variant|locale|slug|anchor|align(ment)?|palette)s?)\b/;

/** Whether a field is for editors or machines. Whole words count: `metal` is no `meta`. */
export function isBackstage(fieldId: string): boolean {
  return backstageWords.test(kebab(fieldId.replace(/([A-Z])([A-Z][a-z])/g, '$1 $2')));
}

/** A type's id for addresses and folders. Older spaces have random ids, so there the name serves. */
export function readableId({ sys, name }: ContentType): string {
  const isRandom = /^(?=.*\d)[A-Za-z\d]{20,22}$/.test(sys.id);
  return (isRandom && kebab(name)) || kebab(sys.id);
}

export function headingOf(type: ContentType): Field | undefined {
  const texts = deliveredFields(type).filter(
    ({ id, type: kind }) => kind === 'Symbol' && !isBackstage(id),
  );
  const named = (pattern: RegExp): Field | undefined => texts.find(({ id }) => pattern.test(id));
  return (
    named(/^(headline|heading)$/i) ??
    texts.find(({ id }) => id === type.displayField) ??
    named(/title|headline|heading|name/i)
  );
}
