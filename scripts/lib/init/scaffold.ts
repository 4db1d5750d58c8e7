// A typed view and a definition for each content type, and the registry of them.
import {
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/contracts/content-type';
import { fieldName, typeName } from '../../../src/contracts/graphql-names';
import { soleVariant } from '../../../src/engine/site-config';
import { kebab, variantsOf } from '../new-block/request';
import { backstage, headingOf } from './propose';
import { valuesOf, type Space } from './space';

const quote = JSON.stringify;

const importable = {
  'monomer/ui': ['Markdown', 'Prose', 'Text', 'titleTag'],
  '../parts': ['Address', 'Block', 'Fact', 'Files', 'Linked'],
};

function read(field: Field): string {
  return `entry.${fieldName(field.id)}`;
}

function spread(fields: Field[]): string {
  return `[${fields.map((field) => (field.type === 'Array' ? `...${read(field)}` : read(field))).join(', ')}]`;
}

/** How a field is shown, if it can be. */
function markupOf(field: Field, isAddress: boolean): string | undefined {
  const own = `of={entry} field="${fieldName(field.id)}"`;
  const fact = (value: string): string => `<Fact label={${quote(field.name)}} value={${value}} />`;
  if (linkTypeOf(field) === 'Entry')
    return `<Linked entries={${spread([field])}} render={renderEntry} />`;
  if (field.type === 'Symbol')
    return isAddress ? `<Address url={${read(field)}} />` : `<Text ${own} />`;
  if (field.type === 'Text') return `<Markdown ${own} />`;
  if (field.type === 'RichText') return `<Prose ${own} renderEntry={renderEntry} />`;
  if (field.type === 'Date') return fact(`${read(field)}?.slice(0, 10)`);
  return ['Integer', 'Number'].includes(field.type) || field.items?.type === 'Symbol'
    ? fact(read(field))
    : undefined;
}

function viewOf(type: ContentType, space: Space): { source: string; fields: Field[] } {
  const heading = headingOf(type);
  const visible = deliveredFields(type).filter(
    (field) =>
      field !== heading &&
      !backstage.test(field.id) &&
      !field.disabled &&
      !(field.type === 'Symbol' && field.validations?.some((rule) => rule.in)),
  );
  const assets = visible.filter((field) => linkTypeOf(field) === 'Asset');
  const isAddress = (field: Field): boolean => {
    const values = valuesOf(space, type, field.id);
    return values.length > 0
      ? values.every((value) => /^(https?:|\/|#)/.test(String(value)))
      : /url$|href/i.test(field.id);
  };
  // A button's label is a field of its own, beside the link that it names.
  const label = visible.find(
    ({ id, type: kind }) => kind === 'Symbol' && /^(cta|button|link)(text|label)$/i.test(id),
  );
  const target =
    label &&
    visible.find(
      (field) =>
        /target|page|link|url/i.test(field.id) &&
        field !== label &&
        (field.linkType === 'Entry' || isAddress(field)),
    );
  const shown = visible.flatMap((field) => {
    if (target && field === label) return { field, markup: '' };
    const markup = markupOf(field, field.type === 'Symbol' && isAddress(field));
    if (markup && label && field === target)
      return { field, markup: markup.replace(/\/>$/, `label={${read(label)}} />`) };
    return markup ? { field, markup } : [];
  });
  // A label and an address, with no other text, are a button.
  const [only] = shown.filter(({ field }) => linkTypeOf(field) !== 'Entry');
  const isButton =
    heading && only?.markup.startsWith('<Address') && /button|link|cta/i.test(type.sys.id);
  const title =
    heading &&
    `<Text of={entry} field="${fieldName(heading.id)}" as={titleTag(lead)} look="title" />`;
  const lines =
    isButton && only
      ? [`<Address url={${read(only.field)}} label={${read(heading)}} />`]
      : [title ?? '', ...shown.map(({ markup }) => markup)];
  const body = `<Block ${assets.length > 0 ? `aside={<Files assets={${spread(assets)}} />}` : ''}>\n${lines.filter(Boolean).join('\n') || '{null}'}\n</Block>`;

  const uses = (name: string): boolean => new RegExp(`[<{[.]${name}\\b`).test(body);
  const props = ['entry', 'lead', 'renderEntry'].filter(
    (name) => uses(name) || body.includes(`(${name})`),
  );
  const imports = Object.entries(importable).map(([from, names]) =>
    names.some(uses) ? `import { ${names.filter(uses).join(', ')} } from '${from}';` : '',
  );
  const source = `${imports[0]}
    import type { ReactNode } from 'react';
    import type { BlockProps } from '../kit';
    ${imports[1]}

    export function View(${props.length > 0 ? `{ ${props.join(', ')} }` : '_props'}: BlockProps<${quote(type.sys.id)}>): ReactNode {
      return (${body});
    }`;
  return { source, fields: [heading ?? [], shown.map(({ field }) => field), assets].flat() };
}

export function scaffoldBlocks(space: Space): Record<string, string> {
  const taken = new Set(['kit', 'parts', 'registry']);
  function freeId(wanted: string): string {
    let id = wanted || 'block';
    while (taken.has(id)) id += '-block';
    taken.add(id);
    return id;
  }

  const files: Record<string, string> = {};
  const blocks = space.contentTypes.map((type) => {
    const folder = freeId(kebab(type.sys.id));
    const name = `${typeName(type.sys.id).replace(/^./, (letter) => letter.toLowerCase())}Block`;
    const { source, fields } = viewOf(type, space);
    const heading = headingOf(type);
    const variants = variantsOf(type) ?? [soleVariant];
    const definitions = variants.map((variant) => {
      const [id, label] =
        variant === soleVariant
          ? [folder, type.name]
          : [freeId(kebab(`${folder} ${variant}`)), `${type.name}: ${variant}`];
      return `${quote(variant)}: { id: ${quote(id)}, label: ${quote(label)}, fields, sample: example },`;
    });
    files[`src/blocks/${folder}/view.tsx`] = source;
    files[`src/blocks/${folder}/index.ts`] = `import { defineBlock, sample } from '../kit';
      import { View } from './view';

      const fields = ${quote(fields.map(({ id }) => fieldName(id)))} as const;
      const example = sample(${quote(type.sys.id)}, ${quote(heading ? { [fieldName(heading.id)]: type.name } : {})});

      export const ${name} = defineBlock({ type: ${quote(type.sys.id)}, view: View, variants: {\n${definitions.join('\n')}\n} });`;
    return { folder, name, type: type.sys.id, standard: variantsOf(type)?.[0] };
  });

  const defaults = Object.fromEntries(
    blocks.flatMap(({ type, standard }) => (standard ? [[type, standard]] : [])),
  );
  const imports = [...blocks, { folder: 'kit', name: 'createRegistry' }].toSorted((one, other) =>
    one.folder.localeCompare(other.folder),
  );
  files['src/blocks/registry.ts'] =
    `${imports.map(({ name, folder }) => `import { ${name} } from './${folder}';`).join('\n')}

    export const registry = createRegistry({ blocks: [${blocks.map(({ name }) => name).join(', ')}], defaults: ${quote(defaults)} });`;
  return files;
}
