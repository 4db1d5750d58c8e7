import { conventionalFields } from '../../src/monomer/engine/site-config';
import { type ContentType, deliveredFields } from '../../src/monomer/shared/content-type';
import { withoutAccents } from '../../src/monomer/shared/fold';
import { lowerFirst, typeName } from '../../src/monomer/shared/graphql-names';

export function kebab(text: string): string {
  const spaced = withoutAccents(text).replace(/([a-z])([A-Z])/g, '$1 $2');
  return (
    spaced
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? ''
  );
}

/** What a block's folder exports it as. */
export function exportName(id: string): string {
  return `${lowerFirst(typeName(id))}Block`;
}

export function variantsOf(type: ContentType): string[] | undefined {
  const field = deliveredFields(type).find(({ id }) => id === conventionalFields.variant);
  return field?.validations?.find((rule) => rule.in)?.in?.map(String);
}
