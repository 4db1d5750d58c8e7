import { conventionalFields, type SiteConfig } from '../../../src/monomer/engine/site-config';
import type { ContentType } from '../../../src/monomer/shared/content-type';
import { lowerFirst, typeName } from '../../../src/monomer/shared/graphql-names';
import { allowOnPages } from '../allow-block';
import { namesake, spoken, variantsOf } from '../names';
import type { NewField } from './definitions';
import type { NewBlock, Project } from './request';

const quote = JSON.stringify;

function addVariant({ type, variant }: NewBlock, existing: ContentType): string {
  const rules =
    existing.fields.find(({ id }) => id === conventionalFields.variant)?.validations ?? [];
  const names = [...(variantsOf(existing) ?? []), variant];
  const validations = rules.map((rule) => (rule.in ? { ...rule, in: names } : rule));
  return `migration.editContentType(${quote(type)}).editField('variant').validations(${quote(validations)});`;
}

/** Its own fields, between those that the engine acts on. */
function blockFields(variant: string, own: NewField[], { locales }: SiteConfig): NewField[] {
  const codes = locales.map(({ code }) => code);
  return [
    {
      field: {
        id: 'variant',
        name: 'Variant',
        type: 'Symbol',
        required: true,
        validations: [{ in: [variant] }],
      },
      widget: 'dropdown',
      helpText: 'Chooses the layout of this block.',
    },
    ...own,
    {
      field: { id: 'anchorId', name: 'Anchor', type: 'Symbol' },
      widget: 'singleLine',
      helpText: 'Lets a link jump here.',
    },
    {
      field: { id: 'anchorLabel', name: 'Anchor label', type: 'Symbol', localized: true },
      widget: 'singleLine',
      helpText: 'Lists this section in the menu of the page.',
    },
    {
      field: {
        id: 'visibleLocales',
        name: 'Visible in',
        type: 'Array',
        items: { type: 'Symbol', validations: [{ in: codes }] },
      },
      widget: 'checkbox',
      helpText: 'Leave empty for every language.',
    },
  ];
}

function typeSource(type: string, fields: readonly NewField[], opening: string): string {
  const name = `${lowerFirst(typeName(type))}Type`;
  return [
    `const ${name} = migration.${opening};`,
    ...fields.map(
      ({ field: { id, ...options } }) => `${name}.createField(${quote(id)}, ${quote(options)});`,
    ),
    ...fields.map(({ field, widget, helpText }) => {
      const settings = field.type === 'Date' ? { format: 'dateonly' } : helpText && { helpText };
      const parameters = [field.id, 'builtin', widget, ...(settings ? [settings] : [])];
      return `${name}.changeFieldControl(${parameters.map((each) => quote(each)).join(', ')});`;
    }),
  ].join('\n');
}

export function migrationSource(block: NewBlock, { model, site }: Project): string {
  const types = [...block.added].map(([type, own]) => {
    if (namesake(type, model)) return typeSource(type, own, `editContentType(${quote(type)})`);
    const displayField = own.find(({ field }) => field.type === 'Symbol' && field.localized)?.field
      .id;
    const opening = `createContentType(${quote(type)}, ${quote({ name: spoken(type), displayField })})`;
    return typeSource(
      type,
      type === block.type ? blockFields(block.variant, own, site) : own,
      opening,
    );
  });
  const addsParts = [...block.added.keys()].some(
    (type) => type !== block.type && !namesake(type, model),
  );
  const steps = [
    ...types,
    block.existing ? addVariant(block, block.existing) : '',
    ...allowOnPages(block.existing ? [] : [block.type], model, site, addsParts),
  ];
  return `import type Migration from 'contentful-migration';

    export default function migrate(migration: Migration): void {
      ${steps.join('\n\n')}
    }`;
}
