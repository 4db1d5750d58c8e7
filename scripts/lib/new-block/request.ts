// What `block:new` was asked for, checked against the model before anything is written.
import { existsSync } from 'node:fs';
import type { ContentType } from '../../../src/contracts/content-type';
import { UserError } from '../../../src/contracts/user-error';
import { conventionalFields } from '../../../src/engine/site-config';

export interface NewBlock {
  type: string;
  variant: string;
  /** Names the folder and the migration, and is the block's `data-block`. */
  id: string;
  /** The type as the model has it, unless it is new. */
  existing?: ContentType;
}

const longestVariant = 60;

export function kebab(text: string): string {
  const spaced = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return (
    spaced
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? ''
  );
}

export function variantsOf(type: ContentType): string[] | undefined {
  const field = type.fields.find(({ id }) => id === conventionalFields.variant);
  return field?.validations?.find((rule) => rule.in)?.in?.map(String);
}

export function checkRequest(
  type: string,
  typedVariant: string,
  model: readonly ContentType[],
  takenIds: readonly string[],
): NewBlock {
  const variant = typedVariant.trim();
  if (!/^[a-z][A-Za-z\d]{0,39}$/.test(type)) {
    throw new UserError(
      `"${type}" cannot be a type's id. Use up to 40 letters and digits, as in heroBanner.`,
    );
  }
  if (!kebab(variant) || variant.length > longestVariant || /\p{Cc}/u.test(variant)) {
    throw new UserError(
      `A variant's name is one line of up to ${longestVariant} characters, with a letter or digit.`,
    );
  }
  const existing = model.find(({ sys }) => sys.id.toLowerCase() === type.toLowerCase());
  if (existing && existing.sys.id !== type)
    throw new UserError(`The model spells that type ${existing.sys.id}.`);
  const variants = existing ? variantsOf(existing) : [];
  if (!variants) throw new UserError(`${type} has no list of variants, so it is no block type.`);
  const twin = variants.find((name) => name.trim().toLowerCase() === variant.toLowerCase());
  if (twin) throw new UserError(`${type} already has the variant "${twin}".`);

  const isFree = (id: string): boolean =>
    /^[a-z]/.test(id) &&
    !takenIds.includes(id) &&
    !existsSync(`src/blocks/${id}`) &&
    !existsSync(`src/blocks/${id}.ts`);
  const id = [kebab(variant), kebab(`${type} ${variant}`)].find(isFree);
  if (!id)
    throw new UserError(`The id ${kebab(`${type} ${variant}`)} is taken. Choose another name.`);
  return { type, variant, id, existing };
}
