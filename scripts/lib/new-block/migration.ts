import { conventionalFields, type SiteConfig } from '../../../src/monomer/engine/site-config';
import { allowedContentTypes, type ContentType } from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { variantsOf } from '../names';
import { type NewBlock } from './request';

const quote = JSON.stringify;

function addVariant({ type, variant }: NewBlock, existing: ContentType): string {
  const rules =
    existing.fields.find(({ id }) => id === conventionalFields.variant)?.validations ?? [];
  const names = [...(variantsOf(existing) ?? []), variant];
  const validations = rules.map((rule) => (rule.in ? { ...rule, in: names } : rule));
  return `migration.editContentType(${quote(type)}).editField('variant').validations(${quote(validations)});`;
}

/** Lets every kind of page hold the new type. */
function allowOnPages(
  { type }: NewBlock,
  model: readonly ContentType[],
  { routes }: SiteConfig,
): string[] {
  return model.flatMap(({ sys, fields }) =>
    fields
      .filter(
        (field) =>
          routes[sys.id]?.blockFields.includes(fieldName(field.id)) &&
          field.items &&
          allowedContentTypes(field).length > 0,
      )
      .map((field) => {
        const items = {
          ...field.items,
          validations: [{ linkContentType: [...allowedContentTypes(field), type] }],
        };
        return `migration.editContentType(${quote(sys.id)}).editField(${quote(field.id)}).items(${quote(items)});`;
      }),
  );
}

function addType({ type, variant }: NewBlock, { locales }: SiteConfig): string[] {
  const words = type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const name = words.replace(/^./, (letter) => letter.toUpperCase());
  const codes = locales.map(({ code }) => code);
  const fields = [
    [
      'variant',
      'dropdown',
      'Chooses the layout of this block.',
      { name: 'Variant', type: 'Symbol', required: true, validations: [{ in: [variant] }] },
    ],
    [
      'title',
      'singleLine',
      'The heading that visitors read.',
      { name: 'Title', type: 'Symbol', localized: true },
    ],
    [
      'subtitle',
      'multipleLine',
      'One or two sentences under the title.',
      { name: 'Subtitle', type: 'Text', localized: true },
    ],
    ['anchorId', 'singleLine', 'Lets a link jump here.', { name: 'Anchor', type: 'Symbol' }],
    [
      'anchorLabel',
      'singleLine',
      'Lists this section in the menu of the page.',
      { name: 'Anchor label', type: 'Symbol', localized: true },
    ],
    [
      'visibleLocales',
      'checkbox',
      'Leave empty for every language.',
      {
        name: 'Visible in',
        type: 'Array',
        items: { type: 'Symbol', validations: [{ in: codes }] },
      },
    ],
  ] as const;
  return [
    `const type = migration.createContentType(${quote(type)}, ${quote({ name, displayField: 'title' })});`,
    ...fields.map(([id, , , options]) => `type.createField(${quote(id)}, ${quote(options)});`),
    '',
    ...fields.map(
      ([id, widget, helpText]) =>
        `type.changeFieldControl(${quote(id)}, 'builtin', ${quote(widget)}, ${quote({ helpText })});`,
    ),
    '',
  ];
}

export function migrationSource(
  block: NewBlock,
  model: readonly ContentType[],
  site: SiteConfig,
): string {
  const lines = block.existing
    ? [addVariant(block, block.existing)]
    : [...addType(block, site), ...allowOnPages(block, model, site)];
  return `import type Migration from 'contentful-migration';

    export default function migrate(migration: Migration): void {
      ${lines.join('\n')}
    }`;
}
