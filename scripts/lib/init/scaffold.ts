// A typed view and a definition for each content type, and the registry of them.
import { soleVariant, type SiteConfig } from '../../../src/monomer/engine/site-config';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { variantsOf } from '../names';
import { exportName } from '../names';
import { kebab } from '../names';
import { headingOf, readableId } from './roles';
import type { Space } from './space';
import { viewOf } from './view-source';

const quote = JSON.stringify;

export function scaffoldBlocks(
  space: Space,
  { routes }: Pick<SiteConfig, 'routes'>,
): Record<string, string> {
  const taken = new Set(['define', 'kit', 'loaders', 'parts', 'registry']);
  function freeId(wanted: string): string {
    let id = wanted || 'block';
    while (taken.has(id)) id += '-block';
    taken.add(id);
    return id;
  }

  const files: Record<string, string> = {};
  const blocks = space.contentTypes.map((type) => {
    const folder = freeId(readableId(type));
    const name = exportName(folder);
    const { source, fields } = viewOf(type, space, type.sys.id in routes);
    const heading = headingOf(type);
    const listed = variantsOf(type) ?? [soleVariant];
    // Names that differ only in case or outer spaces are one variant to the engine.
    const keys = listed.map((variant) => variant.trim().toLowerCase());
    const variants = listed.filter(
      (variant, index) => keys.indexOf(variant.trim().toLowerCase()) === index,
    );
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
