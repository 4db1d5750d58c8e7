// A migration that creates a space's content types.
import type { ContentType as TypeBuilder, IFieldOptions } from 'contentful-migration';
import { planMigration } from '../../../src/monomer/model/migrations/plan';
import { EmptySpace } from '../../../src/monomer/model/migrations/replay';
import type { ContentType } from '../../../src/monomer/shared/content-type';
import { isRecord } from '../../../src/monomer/shared/values/json';
import type { Space } from './space';

const quote = JSON.stringify;

/** Those that the DSL's types know. A field with any other gets the Studio's usual editor. */
const builtInEditors =
  /^((asset|entry|resource)Links?|assetGallery|entryCards?|number|location|object|url|slug|tag|richText)Editor$|^(boolean|datePicker|rating|listInput|checkbox|multipleLine|markdown|singleLine|dropdown|radio)$/;

/** Older exports state some rules in ways that the DSL's types no longer have. */
function modernised(key: string, value: unknown): unknown {
  if (/^link(ContentType|MimetypeGroup)$/.test(key) && typeof value === 'string') return [value];
  if (key === 'unique' && value === false) return undefined;
  if (key === 'assetImageDimensions' && isRecord(value))
    return { width: value.width ?? {}, height: value.height ?? {} };
  return value ?? undefined;
}

/** The DSL refuses the nulls that exports have, and needs no word for what is off. */
function tidy(value: object): IFieldOptions {
  const options: IFieldOptions = JSON.parse(quote(value, modernised));
  for (const [key, inner] of Object.entries(options)) {
    if (inner === false || quote(inner) === '[]') Reflect.deleteProperty(options, key);
  }
  return options;
}

async function isAccepted(
  locales: string[],
  build: (type: TypeBuilder) => unknown,
): Promise<boolean> {
  const trial = { name: 'trial', checksum: '' };
  return planMigration(
    {
      ...trial,
      run: (migration) => void build(migration.createContentType('trial', { name: 'Trial' })),
    },
    new EmptySpace(locales),
  ).then(
    () => true,
    () => false,
  );
}

async function typeSource(
  type: ContentType,
  space: Space,
  report: (line: string) => void,
): Promise<string> {
  const { name, description, displayField } = type;
  const locales = space.locales.map(({ code }) => code);
  const lines = [
    `const type = migration.createContentType(${quote(type.sys.id)}, ${quote(tidy({ name, description: description || undefined, displayField }))});`,
  ];
  for (const {
    id,
    name: label,
    type: kind,
    linkType,
    items,
    localized,
    required,
    omitted,
    disabled,
    validations,
    defaultValue,
    allowedResources,
  } of type.fields) {
    const basics = {
      name: label,
      type: kind,
      linkType,
      localized,
      required,
      omitted,
      disabled,
      allowedResources,
    };
    const whole = tidy({ ...basics, items, validations, defaultValue });
    const isWhole = await isAccepted(locales, (trial) => trial.createField(id, whole));
    if (!isWhole)
      report(
        `The migration DSL cannot state the rules of ${type.sys.id}.${id}, so the first migration lacks them.`,
      );
    const plain = tidy({
      ...basics,
      items: items && { type: items.type, linkType: items.linkType },
    });
    lines.push(`type.createField(${quote(id)}, ${quote(isWhole ? whole : plain)});`);
  }
  const { controls = [] } =
    space.editorInterfaces.find(({ sys }) => sys.contentType.sys.id === type.sys.id) ?? {};
  for (const { fieldId, widgetId = '', widgetNamespace = 'builtin', settings } of controls) {
    if (
      !builtInEditors.test(widgetId) ||
      widgetNamespace !== 'builtin' ||
      !type.fields.some(({ id }) => id === fieldId)
    )
      continue;
    const parameters = [
      fieldId,
      'builtin',
      widgetId,
      ...(settings instanceof Object ? [tidy(settings)] : []),
    ];
    lines.push(`type.changeFieldControl(${parameters.map((each) => quote(each)).join(', ')});`);
  }
  return `{\n${lines.join('\n')}\n}`;
}

/** `steps` are further lines of it. */
export async function modelMigration(
  space: Space,
  report: (line: string) => void,
  steps: readonly string[] = [],
): Promise<string> {
  const types: string[] = [];
  for (const type of space.contentTypes) types.push(await typeSource(type, space, report));
  return `import type Migration from 'contentful-migration';

    export default function migrate(migration: Migration): void {
      ${[...types, ...steps].join('\n\n')}
    }`;
}
