// What `block:new` was asked for, checked against the model before anything is written.
import { existsSync } from 'node:fs';
import { soleVariant, type SiteConfig } from '../../../src/monomer/engine/site-config';
import { type ContentType } from '../../../src/monomer/shared/content-type';
import { UserError } from '../../../src/monomer/shared/user-error';
import { exportName, kebab, namesake, spoken, variantsOf } from '../names';
import { isFieldWord } from './field-words';
import { outlineOf, typeIdPattern, type Outline } from './shape';

export interface NewBlock extends Outline {
  type: string;
  variant: string;
  /** Names the folder and the migration, and is the block's `data-block`. */
  id: string;
  /** What editors read in the picker. */
  label: string;
  /** The type as the model has it, unless it is new. */
  existing?: ContentType;
}

export interface Project {
  model: readonly ContentType[];
  site: SiteConfig;
  /** The ids of the registry's variants. */
  takenIds: readonly string[];
}

const longestVariant = 60;

function checkVariant(variant: string, type: string, existing: ContentType | undefined): void {
  if (!kebab(variant) || variant.length > longestVariant || /\p{Cc}/u.test(variant)) {
    throw new UserError(
      `A variant's name is one line of up to ${longestVariant} characters, with a letter or digit.`,
    );
  }
  const variants = existing ? variantsOf(existing) : [];
  if (!variants)
    throw new UserError(
      `${type} has no list of variants, so it is no block type. Give it a "variant" field with a migration.`,
    );
  const twin = variants.find((name) => name.trim().toLowerCase() === variant.toLowerCase());
  if (twin) throw new UserError(`${type} already has the variant "${twin}".`);
}

/** `words` are the variant's name, which may be left out, and the fields. */
export function checkRequest(type: string, words: readonly string[], project: Project): NewBlock {
  const { model, site, takenIds } = project;
  const [first] = words;
  const isNamed = first !== undefined && !isFieldWord(first);
  const variant = isNamed ? first.trim() : 'Default';
  const existing = namesake(type, model);
  if (existing?.sys.id !== type && !typeIdPattern.test(type)) {
    throw new UserError(
      `"${type}" cannot be a type's id. Use up to 40 letters and digits, as in heroBanner.`,
    );
  }
  if (existing && existing.sys.id !== type)
    throw new UserError(`The model spells that type ${existing.sys.id}.`);
  checkVariant(variant, type, existing);

  const isFree = (id: string): boolean =>
    /^[a-z]/.test(id) &&
    exportName(id) !== 'defineBlock' &&
    !takenIds.includes(id) &&
    ['', '.ts', '.tsx'].every((ending) => !existsSync(`src/blocks/${id}${ending}`));
  const isPlain = variant.toLowerCase() === soleVariant;
  const whole = kebab(`${type} ${variant}`);
  const id = [...(isPlain ? [kebab(type)] : []), whole, `block-${whole}`].find(isFree);
  if (!id) throw new UserError(`The id ${whole} is taken. Choose another name.`);
  const name = existing?.name ?? spoken(type);
  const outline = outlineOf(type, words.slice(isNamed ? 1 : 0), model, site);
  return { type, variant, id, label: isPlain ? name : `${name}: ${variant}`, existing, ...outline };
}
