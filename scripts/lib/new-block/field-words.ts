// The fields as they are typed after `block:new`, such as `title:text` or `plan.features:[text]`.
import { conventionalFields } from '../../../src/monomer/engine/site-config';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { UserError } from '../../../src/monomer/shared/user-error';

export const kinds = [
  'text',
  'longText',
  'richText',
  'number',
  'integer',
  'boolean',
  'date',
  'choice',
  'picture',
  'address',
  'link',
] as const;

export type Kind = (typeof kinds)[number];

export interface AskedField {
  /** As it was typed, for messages. */
  word: string;
  /** The nested type that it belongs to, if not to the block. */
  owner?: string;
  id: string;
  kind: Kind | 'entry';
  /** The content type of an `entry`. */
  target?: string;
  isList: boolean;
  choices: string[];
}

const reserved = [...Object.values(conventionalFields), 'sys', 'contentfulMetadata', 'linkedFrom'];
const listable = ['text', 'choice', 'picture', 'entry'];

/** Tells a field from a variant's name, which may be left out. */
export function isFieldWord(word: string): boolean {
  return /^[\w.-]+:\S/.test(word);
}

export function refuse(word: string, cause: string): never {
  throw new UserError(`"${word}": ${cause}`);
}

function checkId(word: string, id: string): void {
  if (!/^[a-z][A-Za-z\d]{0,49}$/.test(id))
    refuse(word, "A field's name has up to 50 letters and digits, as in buttonLabel.");
  if (fieldName(id) !== id) refuse(word, `Write it ${fieldName(id)}, which is how views read it.`);
  if (reserved.includes(id))
    refuse(word, `The name ${id} has a meaning of its own. Choose another.`);
}

function choicesOf(word: string, kind: string, typed: string | undefined): string[] {
  if (kind !== 'choice')
    return typed === undefined ? [] : refuse(word, 'Only a choice has values.');
  const choices = (typed ?? '').split(',').map((choice) => choice.trim());
  if (choices.length < 2 || choices.includes('') || new Set(choices).size < choices.length)
    refuse(word, 'A choice needs two or more different values, as in size:choice=small,large.');
  return choices;
}

export function parseField(word: string): AskedField {
  const [, owner, id = '', inList, alone] =
    /^(?:([^.:]+)\.)?([^.:]+):(?:\[(.+)\]|(.+))$/.exec(word) ?? [];
  const [, name, typedChoices] = /^([\w-]+)(?:=(.*))?$/.exec(inList ?? alone ?? '') ?? [];
  if (!name)
    refuse(word, "Write a field as name:kind, as in title:text, 'plans:[plan]' or plan.name:text.");
  checkId(word, id);
  const kind = kinds.find((each) => each.toLowerCase() === name.toLowerCase()) ?? 'entry';
  const isList = inList !== undefined;
  if (isList && !listable.includes(kind)) {
    refuse(
      word,
      `A list holds texts, choices, pictures or entries. Give each its own entry, as in '${id}:[item]' item.value:${kind}.`,
    );
  }
  const choices = choicesOf(word, kind, typedChoices);
  return { word, owner, id, kind, isList, choices, ...(kind === 'entry' && { target: name }) };
}
