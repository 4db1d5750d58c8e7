// Shorthand over the contentful-migration DSL. Applied migrations depend on what these helpers
// return, so add new ones rather than changing these.
import type Migration from 'contentful-migration';
import type { ContentType, IFieldOptions, IValidation } from 'contentful-migration';

type Widget =
  | 'singleLine'
  | 'multipleLine'
  | 'richTextEditor'
  | 'slugEditor'
  | 'numberEditor'
  | 'datePicker'
  | 'boolean'
  | 'objectEditor'
  | 'dropdown'
  | 'checkbox'
  | 'tagEditor'
  | `${'entry' | 'asset'}${'Link' | 'Links'}Editor`;

export interface FieldSpec {
  options: IFieldOptions;
  widget: Widget;
  help: string;
}

type Extra = Partial<IFieldOptions>;
type Fields = Record<string, FieldSpec>;

function kind(type: IFieldOptions['type'], widget: Widget) {
  return (name: string, help: string, extra: Extra = {}): FieldSpec => ({
    options: { name, type, ...extra },
    widget,
    help,
  });
}

export const line = kind('Symbol', 'singleLine');
export const text = kind('Text', 'multipleLine');
export const integer = kind('Integer', 'numberEditor');
export const decimal = kind('Number', 'numberEditor');
export const date = kind('Date', 'datePicker');
export const toggle = kind('Boolean', 'boolean');
export const json = kind('Object', 'objectEditor');

export function localized(field: FieldSpec): FieldSpec {
  return { ...field, options: { ...field.options, localized: true } };
}

export function required(field: FieldSpec): FieldSpec {
  return { ...field, options: { ...field.options, required: true } };
}

export function between(min: number, max?: number): Extra {
  return { validations: [{ range: max === undefined ? { min } : { min, max } }] };
}

export function choice(name: string, help: string, values: string[]): FieldSpec {
  return kind('Symbol', 'dropdown')(name, help, { validations: [{ in: values }] });
}

export function choices(name: string, help: string, values: string[]): FieldSpec {
  const items: IFieldOptions = { type: 'Symbol', validations: [{ in: values }] };
  return kind('Array', 'checkbox')(name, help, { items });
}

export function lines(name: string, help: string): FieldSpec {
  return kind('Array', 'tagEditor')(name, help, { items: { type: 'Symbol' } });
}

export function slug(help: string): FieldSpec {
  const format = {
    regexp: { pattern: '^[^\\s/?#%]+(/[^\\s/?#%]+)*$' },
    message: 'Use no spaces, "?", "#" or "%", and no slash at either end.',
  };
  return localized(
    kind('Symbol', 'slugEditor')('Slug', help, { validations: [{ unique: true }, format] }),
  );
}

/** Rich text with capped links: uncapped, a query for them costs 1,000 an entry. */
export function richText(name: string, help: string): FieldSpec {
  const cap = [{ size: { max: 10 } }];
  const nodes = {
    'embedded-entry-block': cap,
    'embedded-entry-inline': cap,
    'embedded-asset-block': cap,
    'entry-hyperlink': cap,
    'asset-hyperlink': cap,
  };
  return localized(kind('RichText', 'richTextEditor')(name, help, { validations: [{ nodes }] }));
}

function link(
  linkType: 'Entry' | 'Asset',
  name: string,
  help: string,
  validations: IValidation[],
): FieldSpec {
  const widget = linkType === 'Entry' ? 'entryLinkEditor' : 'assetLinkEditor';
  return kind('Link', widget)(name, help, { linkType, validations });
}

/** Turns a link into a list of such links, of at most `max` items if given. */
export function many({ options, help }: FieldSpec, max?: number): FieldSpec {
  const { name, linkType, validations } = options;
  return {
    options: {
      name,
      type: 'Array',
      items: { type: 'Link', linkType, validations },
      validations: max === undefined ? [] : [{ size: { max } }],
    },
    widget: linkType === 'Entry' ? 'entryLinksEditor' : 'assetLinksEditor',
    help,
  };
}

export function entry(name: string, help: string, types: string[]): FieldSpec {
  return link('Entry', name, help, [{ linkContentType: types }]);
}

export function image(name: string, help: string): FieldSpec {
  return link('Asset', name, help, [{ linkMimetypeGroup: ['image'] }]);
}

export function file(name: string, help: string): FieldSpec {
  return link('Asset', name, help, []);
}

export function addFields(type: ContentType, fields: Fields): void {
  for (const [id, { options }] of Object.entries(fields)) type.createField(id, options);
  for (const [id, { widget, help }] of Object.entries(fields)) {
    type.changeFieldControl(id, 'builtin', widget, { helpText: help });
  }
}

export function createType(
  migration: Migration,
  id: string,
  about: { name: string; description: string; displayField: string },
  fields: Fields,
): void {
  addFields(migration.createContentType(id, about), fields);
}
