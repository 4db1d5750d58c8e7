// The source of a view that shows a content type's fields.
import {
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { headingOf, isBackstage } from './roles';
import { valuesOf, type Space } from './space';

const quote = JSON.stringify;

const importable = {
  'monomer/ui': ['Markdown', 'Prose', 'Text', 'titleTag'],
  '../parts': ['Address', 'Block', 'Fact', 'Files', 'isAddressOnly', 'Linked', 'PageLink'],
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
  if (field.type === 'Location')
    return fact(`${read(field)} && [${read(field)}.lat, ${read(field)}.lon].join(', ')`);
  if (field.type === 'Date') return fact(`${read(field)}?.slice(0, 10)`);
  return ['Integer', 'Number'].includes(field.type) || field.items?.type === 'Symbol'
    ? fact(read(field))
    : undefined;
}

export function viewOf(
  type: ContentType,
  space: Space,
  isPage: boolean,
): { source: string; fields: Field[] } {
  const heading = headingOf(type);
  const visible = deliveredFields(type).filter(
    (field) =>
      field !== heading &&
      !isBackstage(field.id) &&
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

  const guard = isPage
    ? 'if (isAddressOnly(entry)) return <PageLink href={entry.sys.href} />;'
    : '';
  const uses = (name: string): boolean => new RegExp(`[<{[.(]${name}\\b`).test(guard + body);
  const props = ['entry', 'lead', 'renderEntry'].filter(uses);
  const imports = Object.entries(importable).map(([from, names]) =>
    names.some(uses) ? `import { ${names.filter(uses).join(', ')} } from '${from}';` : '',
  );
  const fields = [heading ?? [], shown.map(({ field }) => field), assets].flat();
  const names = fields.map(({ id }) => quote(fieldName(id))).join(' | ') || 'never';
  const source = `${imports[0]}
    import type { ReactNode } from 'react';
    import type { BlockProps } from '../kit';
    ${imports[1]}

    export function View(${props.length > 0 ? `{ ${props.join(', ')} }` : '_props'}: BlockProps<${quote(type.sys.id)}, ${names}>): ReactNode {
      ${guard}
      return (${body});
    }`;
  return { source, fields };
}
