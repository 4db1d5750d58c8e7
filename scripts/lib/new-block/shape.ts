// What a new block shows, and what the model must gain for that.
import {
  addressedTypes,
  matchesField,
  type SiteConfig,
} from '../../../src/monomer/engine/site-config';
import { deliveredFields, type ContentType } from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { isBackstage } from '../init/roles';
import { namesake } from '../names';
import { definitionOf, isAlike, type NewField } from './definitions';
import { kinds, parseField, refuse, type AskedField } from './field-words';

export interface ShownField extends Pick<AskedField, 'id' | 'isList' | 'choices'> {
  kind: AskedField['kind'] | 'html';
  /** Of an `entry`. */
  shape?: Shape;
  /** The text field that names a `link` or an `address`. */
  label?: string;
}

export interface Shape {
  type: string;
  fields: ShownField[];
}

export interface Outline {
  shape: Shape;
  /** The fields to create, by their type. A type that the model lacks is created too. */
  added: Map<string, NewField[]>;
  /** What the site config's `urlFields` must gain. */
  urlFields: string[];
}

export const typeIdPattern = /^[a-z][A-Za-z\d]{0,39}$/;

/** A type's first two plain texts. */
function usualFields(type: ContentType): AskedField[] {
  const plain = deliveredFields(type).filter(
    ({ id, type: kind }) =>
      /^(Symbol|Text)$/.test(kind) && !isBackstage(id) && !/link|url|label/i.test(id),
  );
  const translated = plain.filter(({ localized }) => localized);
  return (translated.length > 0 ? translated : plain).slice(0, 2).map(({ id, type: kind }) => ({
    word: id,
    id: fieldName(id),
    kind: kind === 'Text' ? 'longText' : 'text',
    isList: false,
    choices: [],
  }));
}

/** A button's words stand in a field beside it. */
function labelOf({ id }: AskedField, fields: readonly AskedField[]): string {
  const stem = id.replace(/\B(Link|Url|Page|Address)$/, '');
  const texts = fields.filter(({ kind, isList }) => kind === 'text' && !isList);
  const names = [`${id}Label`, `${stem}Label`, `${stem}Text`, 'label'];
  return names.find((name) => texts.some((each) => each.id === name)) ?? `${stem}Label`;
}

export function outlineOf(
  blockType: string,
  words: readonly string[],
  model: readonly ContentType[],
  site: SiteConfig,
): Outline {
  const asked = words.map(parseField);
  const added = new Map<string, NewField[]>();
  const urlFields: string[] = [];
  const shapes = new Map<string, Shape>();
  const listed = (patterns: readonly string[] | undefined, type: string, id: string): boolean =>
    patterns?.some((pattern) => matchesField(pattern, type, id)) ?? false;

  function fieldsOf(type: string, existing: ContentType | undefined): AskedField[] {
    const own = asked.filter(({ owner = blockType }) => owner === type);
    if (own.length > 0) return own;
    return existing ? usualFields(existing) : ['title:text', 'subtitle:longText'].map(parseField);
  }

  function checkTarget({ word }: AskedField, target: string, path: readonly string[]): void {
    const twin = namesake(target, model)?.sys.id;
    if (twin && twin !== target) refuse(word, `The model spells that type ${twin}.`);
    if (path.includes(target)) refuse(word, `That would put ${target} inside itself.`);
    if (target in site.routes) refuse(word, `${target} is a page. Use the kind link for it.`);
    if (twin) return;
    if (!asked.some(({ owner }) => owner === target)) {
      refuse(
        word,
        `${target} is no kind of field, and no type. The kinds are ${kinds.join(', ')}. ` +
          `To make a type of it, give it a field, as in ${target}.name:text.`,
      );
    }
    if (!typeIdPattern.test(target))
      refuse(word, "A type's id has up to 40 letters and digits, as in pricePlan.");
  }

  function shown(field: AskedField, type: string, path: readonly string[]): ShownField {
    const { word, id, kind, target } = field;
    const wanted = definitionOf(field, Object.keys(addressedTypes(site)));
    const stored = namesake(type, model)?.fields.find((each) => fieldName(each.id) === id);
    if (target) checkTarget(field, target, path);
    if (stored && !isAlike(stored, wanted.field, field))
      refuse(word, `${type} has a field ${id} of another kind.`);
    if (listed(site.protectedFields, type, id))
      refuse(word, 'It is protected, so no view gets it.');
    if (!stored) added.set(type, [...(added.get(type) ?? []), wanted]);
    if (kind === 'address' && !listed(site.urlFields, type, stored?.id ?? id))
      urlFields.push(`${type}.${stored?.id ?? id}`);
    const isHtml = /^(Symbol|Text)$/.test(wanted.field.type) && listed(site.htmlFields, type, id);
    return {
      ...field,
      kind: isHtml ? 'html' : kind,
      shape: target ? shapeOf(target, path) : undefined,
    };
  }

  function shapeOf(type: string, outer: readonly string[]): Shape {
    const known = shapes.get(type);
    if (known) return known;
    const own = fieldsOf(type, namesake(type, model));
    const twice = own.find(({ id }, at) => own.findIndex((each) => each.id === id) !== at);
    if (twice) refuse(twice.word, `${type} is given the field ${twice.id} twice.`);
    const show = (field: AskedField): ShownField => shown(field, type, [...outer, type]);
    const fields: ShownField[] = [];
    for (const field of own) {
      const label = ['link', 'address'].includes(field.kind) ? labelOf(field, own) : undefined;
      if (label && ![...own, ...fields].some(({ id }) => id === label))
        fields.push(show(parseField(`${label}:text`)));
      fields.push({ ...show(field), label });
    }
    shapes.set(type, { type, fields });
    return { type, fields };
  }

  const shape = shapeOf(blockType, []);
  for (const { word, owner = blockType } of asked) {
    if (!shapes.has(owner))
      refuse(word, `No field holds a ${owner}. Add one, as in 'items:[${owner}]'.`);
  }
  return { shape, added, urlFields };
}

/** The text that heads an entry: its first that is no button's. */
export function headingIn({ fields }: Shape): ShownField | undefined {
  return fields.find(
    ({ id, kind, isList }) =>
      kind === 'text' && !isList && !fields.some(({ label }) => label === id),
  );
}
