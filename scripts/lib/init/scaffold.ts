// A typed view and a definition for each content type, with their registry and their loaders.
import { soleVariant } from '../../../src/monomer/engine/site-config';
import {
  allowedContentTypes,
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { exportName, kebab, variantsOf } from '../names';
import { importsFor } from '../source-imports';
import { buttonLabelOf, spread, type Subject } from './field-parts';
import { targetsOf } from './link-graph';
import { holdsHtml } from './propose';
import { headingOf, publicFields } from './public-fields';
import { readableId } from './roles';
import type { Space } from './space';
import { isAddress, isSeoType, isSiteWide, slugFieldOf } from './type-kinds';
import { viewOf } from './view-source';

const quote = JSON.stringify;
const sentence = 'Say here what this is about, in a sentence or two.';

function sampleValue({ space, type }: Subject, field: Field): string | undefined {
  if (field === headingOf(space, type)) return quote(plainName(type));
  if (field.linkType === 'Asset') return undefined;
  if (isAddress(space, type, field)) return quote('/');
  if (holdsHtml(space, type, field)) return quote({ html: sentence, text: sentence });
  if (field.type === 'RichText')
    return `{ json: richDocument(${quote(sentence)}), entries: {}, assets: {} }`;
  return { Symbol: quote(field.name), Text: quote(sentence) }[String(field.type)];
}

/** Editors put signs before a type's name, to sort a list by. */
function plainName({ name }: ContentType): string {
  return name.replace(/^[^\p{L}\p{N}]+/u, '') || name;
}

/** Whether a field that holds a page's blocks accepts the type. */
function isBlock({ space, type, config }: Subject): boolean {
  return space.contentTypes.some((page) =>
    deliveredFields(page).some((field) => {
      if (!config.routes[page.sys.id]?.blockFields.includes(fieldName(field.id))) return false;
      const allowed = allowedContentTypes(field);
      return linkTypeOf(field) && (allowed.length === 0 || allowed.includes(type.sys.id));
    }),
  );
}

/** Whether editors have put the type inside other entries, and never among a page's blocks. */
function isOnlyNested({ space, type, config }: Subject): boolean {
  const uses = space.contentTypes.flatMap((holder) =>
    holder.fields
      .filter((field) => targetsOf(space, holder, field).includes(type))
      .map(({ id }) => config.routes[holder.sys.id]?.blockFields.includes(fieldName(id))),
  );
  const isPage = type.sys.id in { ...config.routes, ...config.templates };
  return !isPage && uses.length > 0 && !uses.includes(true);
}

export function scaffoldBlocks(
  space: Space,
  config: Subject['config'],
  hasForms = false,
): Record<string, string> {
  const taken = new Set([
    'define',
    'kit',
    'loaders',
    'parts',
    'registry',
    ...(hasForms ? ['form'] : []),
  ]);
  function freeId(wanted: string): string {
    let id = wanted || 'block';
    while (taken.has(id)) id += '-block';
    taken.add(id);
    return id;
  }

  const files: Record<string, string> = {};
  const blocks = space.contentTypes.flatMap((type) => {
    const subject = { space, type, config };
    const isPart = !isBlock(subject) && !(type.sys.id in { ...config.routes, ...config.templates });
    const isTerm = slugFieldOf(space, type) && publicFields(space, type).length <= 1;
    const isUnseen =
      isSeoType(type) || isTerm || (isSiteWide(space, type) && !buttonLabelOf(subject));
    if (isPart && isUnseen) return [];
    const folder = freeId(readableId(type));
    const name = exportName(folder);
    const { source, fields, pageLinks } = viewOf(subject, isPart || isOnlyNested(subject));
    const listed = variantsOf(type) ?? [soleVariant];
    // Names that differ only in case or outer spaces are one variant to the engine.
    const keys = listed.map((variant) => variant.trim().toLowerCase());
    const variants = listed.filter(
      (variant, index) => keys.indexOf(variant.trim().toLowerCase()) === index,
    );
    const definitions = variants.map((variant) => {
      const [id, label] =
        variant === soleVariant
          ? [folder, plainName(type)]
          : [freeId(kebab(`${folder} ${variant}`)), `${plainName(type)}: ${variant}`];
      return `${quote(variant)}: { id: ${quote(id)}, label: ${quote(label)}, fields, sample: example, ${pageLinks.length > 0 ? 'sampleData: []' : ''} },`;
    });
    const values = fields
      .flatMap((field) => {
        const value = sampleValue(subject, field);
        return value ? `${fieldName(field.id)}: ${value}` : [];
      })
      .join(', ');
    files[`src/blocks/${folder}/view.tsx`] = source;
    files[`src/blocks/${folder}/index.ts`] =
      `${importsFor(values, { 'monomer/blocks': ['richDocument'] })}
      import { defineBlock, sample } from '../kit';
      import { View } from './view';

      const fields = ${quote(fields.map(({ id }) => fieldName(id)))} as const;
      const example = sample(${quote(type.sys.id)}, { ${values} });

      export const ${name} = defineBlock({ type: ${quote(type.sys.id)}, view: View, variants: {\n${definitions.join('\n')}\n} });`;
    return { folder, name, type: type.sys.id, standard: variantsOf(type)?.[0], pageLinks };
  });

  const importsOf = (named: { folder: string; name: string }[]): string =>
    named
      .toSorted((one, other) => one.folder.localeCompare(other.folder))
      .map(({ name, folder }) => `import { ${name} } from './${folder}';`)
      .join('\n');
  const defaults = Object.fromEntries(
    blocks.flatMap(({ type, standard }) => (standard ? [[type, standard]] : [])),
  );
  const all = [...blocks, ...(hasForms ? [{ folder: 'form', name: 'form' }] : [])];
  files['src/blocks/registry.ts'] =
    `${importsOf([...all, { folder: 'kit', name: 'createRegistry' }])}

    export const registry = createRegistry({ blocks: [${all.map(({ name }) => name).join(', ')}], defaults: ${quote(defaults)} });`;
  const loading = blocks.filter(({ pageLinks }) => pageLinks.length > 0);
  if (loading.length > 0) {
    files['src/blocks/loaders.ts'] =
      `${importsOf([...loading, { folder: 'kit', name: 'defineLoader' }])}

      /** A link to a page is only its address, so these read the titles of the pages. */
      export const loaders = [${loading.map(({ name, pageLinks }) => `defineLoader(${name}, (entry, { content }) => content.summaries(${spread(pageLinks)}))`).join(', ')}];`;
  }
  return files;
}
