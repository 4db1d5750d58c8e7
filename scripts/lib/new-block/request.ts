// What `block:new` was asked for, checked against the model before anything is written.
import { existsSync } from 'node:fs';
import { type ContentType } from '../../../src/monomer/shared/content-type';
import { typeName } from '../../../src/monomer/shared/graphql-names';
import { UserError } from '../../../src/monomer/shared/user-error';
import { exportName, kebab, variantsOf } from '../names';

export interface NewBlock {
  type: string;
  variant: string;
  /** Names the folder and the migration, and is the block's `data-block`. */
  id: string;
  /** The type as the model has it, unless it is new. */
  existing?: ContentType;
}

const longestVariant = 60;

export function checkRequest(
  type: string,
  typedVariant: string,
  model: readonly ContentType[],
  takenIds: readonly string[],
): NewBlock {
  const variant = typedVariant.trim();
  const existing =
    model.find(({ sys }) => sys.id === type) ??
    model.find(({ sys }) => typeName(sys.id).toLowerCase() === typeName(type).toLowerCase());
  if (existing?.sys.id !== type && !/^[a-z][A-Za-z\d]{0,39}$/.test(type)) {
    throw new UserError(
      `"${type}" cannot be a type's id. Use up to 40 letters and digits, as in heroBanner.`,
    );
  }
  if (!kebab(variant) || variant.length > longestVariant || /\p{Cc}/u.test(variant)) {
    throw new UserError(
      `A variant's name is one line of up to ${longestVariant} characters, with a letter or digit.`,
    );
  }
  if (existing && existing.sys.id !== type)
    throw new UserError(`The model spells that type ${existing.sys.id}.`);
  const variants = existing ? variantsOf(existing) : [];
  if (!variants)
    throw new UserError(
      `${type} has no list of variants, so it is no block type. Give it a "variant" field with a migration.`,
    );
  const twin = variants.find((name) => name.trim().toLowerCase() === variant.toLowerCase());
  if (twin) throw new UserError(`${type} already has the variant "${twin}".`);

  const isFree = (id: string): boolean =>
    /^[a-z]/.test(id) &&
    exportName(id) !== 'defineBlock' &&
    !takenIds.includes(id) &&
    !existsSync(`src/blocks/${id}`) &&
    !existsSync(`src/blocks/${id}.ts`) &&
    !existsSync(`src/blocks/${id}.tsx`);
  const id = [kebab(variant), kebab(`${type} ${variant}`), kebab(`${variant} block`)].find(isFree);
  if (!id)
    throw new UserError(`The id ${kebab(`${type} ${variant}`)} is taken. Choose another name.`);
  return { type, variant, id, existing };
}
