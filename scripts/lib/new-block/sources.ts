// The files of a new block, which are a small, working start.
import { typeName } from '../../../src/monomer/shared/graphql-names';
import { exportName } from '../names';
import { isAdopted } from '../project';
import type { NewBlock } from './request';
import { sampleSource } from './sample-source';
import { headingIn } from './shape';
import { styleSource } from './style-source';
import { viewSource } from './view-source';

const quote = JSON.stringify;

function testSource({ id, variant }: NewBlock, heading: string): string {
  return `import { expect, test } from 'vitest';
    import { renderEntry } from '../../../tests/support/render';
    import { example } from './samples';

    test('opens a page with its heading', async () => {
      const entry = { ...example, variant: ${quote(variant)} };
      const body = await renderEntry(entry);
      expect(body.querySelector('[data-block="${id}"] h1')?.textContent).toBe(example.${heading});
    });`;
}

export function blockSources(block: NewBlock): Record<string, string> {
  const { id, type, variant, label, shape } = block;
  const View = `${typeName(id)}View`;
  const view = viewSource(block, View);
  const heading = headingIn(shape);
  const files = {
    'index.ts': `import { defineBlock } from '../kit';
      import { ${View} } from './${id}-view';
      import { example } from './samples';

      export const ${exportName(id)} = defineBlock({
        type: ${quote(type)},
        view: ${View},
        variants: {
          ${quote(variant)}: {
            id: ${quote(id)}, label: ${quote(label)}, fields: ${quote(shape.fields.map((field) => field.id))}, sample: example,
          },
        },
      });`,
    [`${id}-view.tsx`]: view,
    [`${id}.module.css`]: styleSource(view, shape),
    'samples.ts': sampleSource(shape),
    // In a project of its own, `monomer test` renders every block.
    ...(heading && !isAdopted() && { [`${id}.test.ts`]: testSource(block, heading.id) }),
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, source]) => [`src/blocks/${id}/${name}`, source]),
  );
}

/** The site config's source with more `urlFields`; nothing if it has no place for them. */
export function withUrlFields(config: string, patterns: readonly string[]): string | undefined {
  const added = patterns.map((pattern) => quote(pattern)).join(', ');
  const list = /\burlFields: \[/;
  if (list.test(config)) return config.replace(list, `$&${added}, `);
  const end = /,?\s*\}(?= as const satisfies SiteConfig)/;
  if (config.includes('urlFields') || !end.test(config)) return undefined;
  return config.replace(end, `,\nurlFields: [${added}] }`);
}

/** The registry's source with the block in it; nothing if it has no list to add to. */
export function registered(registry: string, block: NewBlock): string | undefined {
  const list = /(\bblocks: \[[^\]]*?),?\s*\]/;
  if (!list.test(registry)) return undefined;
  const name = exportName(block.id);
  const line = `import { ${name} } from './${block.id}';\n`;
  const later = [...registry.matchAll(/^import [^;]*'\.\/(.+)';\n/gm)].find(
    ([, path = '']) => path > block.id,
  );
  const at = later?.index ?? 0;
  return (registry.slice(0, at) + line + registry.slice(at)).replace(list, `$1, ${name}]`);
}
