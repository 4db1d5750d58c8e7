import { conventionalFields } from '../../src/monomer/engine/site-config';
import { type ContentType, deliveredFields } from '../../src/monomer/shared/content-type';
import { withoutAccents } from '../../src/monomer/shared/fold';
import { lowerFirst, typeName, upperFirst } from '../../src/monomer/shared/graphql-names';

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

/** An id as people would write it: `billingToggle` gives "Billing toggle". */
export function spoken(id: string): string {
  return upperFirst(kebab(id).replaceAll('-', ' '));
}

/** The model's type of this id, or of one that would have the same generated names. */
export function namesake(id: string, model: readonly ContentType[]): ContentType | undefined {
  return (
    model.find(({ sys }) => sys.id === id) ??
    model.find(({ sys }) => typeName(sys.id).toLowerCase() === typeName(id).toLowerCase())
  );
}
