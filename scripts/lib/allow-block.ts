import type { SiteConfig } from '../../src/monomer/engine/site-config';
import { allowedContentTypes, type ContentType } from '../../src/monomer/shared/content-type';
import { fieldName } from '../../src/monomer/shared/graphql-names';

const quote = JSON.stringify;

/**
 * The lines of a migration that let every kind of page hold more types of block. A field that takes
 * any type would also take those that are only parts, so with `addsParts` it gets a list.
 */
export function allowOnPages(
  blockTypes: readonly string[],
  model: readonly ContentType[],
  { routes }: Pick<SiteConfig, 'routes'>,
  addsParts: boolean,
): string[] {
  return model.flatMap(({ sys, fields }) =>
    fields.flatMap((field) => {
      if (!routes[sys.id]?.blockFields.includes(fieldName(field.id))) return [];
      const listed = allowedContentTypes(field);
      const added = field.items ? blockTypes : [];
      if (listed.length === 0 ? !addsParts : added.length === 0) return [];
      const before = listed.length > 0 ? listed : model.map((type) => type.sys.id);
      const others = (field.items ?? field).validations?.filter((rule) => !rule.linkContentType);
      const validations = [{ linkContentType: [...before, ...added] }, ...(others ?? [])];
      const change = field.items
        ? `items(${quote({ ...field.items, validations })})`
        : `validations(${quote(validations)})`;
      return `migration.editContentType(${quote(sys.id)}).editField(${quote(field.id)}).${change};`;
    }),
  );
}
