// The files of a new block, which are a small, working start.
import { deliveredFields } from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { isBackstage } from '../init/roles';
import { exportName } from '../names';
import { isAdopted } from '../project';
import { type NewBlock } from './request';

const quote = JSON.stringify;

function pascalCase(id: string): string {
  return id.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The type's first two plain texts. */
function shownFields({ existing }: NewBlock): string[] {
  if (!existing) return ['title', 'subtitle'];
  const plain = deliveredFields(existing).filter(
    ({ id, type }) =>
      /^(Symbol|Text)$/.test(type) && !isBackstage(id) && !/description|link|url|label/i.test(id),
  );
  const translated = plain.filter(({ localized }) => localized);
  return (translated.length > 0 ? translated : plain).slice(0, 2).map(({ id }) => fieldName(id));
}

export function blockSources(block: NewBlock): Record<string, string> {
  const { id, type, variant } = block;
  const View = `${pascalCase(id)}View`;
  const [heading = 'variant', text] = shownFields(block);
  const values = {
    [heading]: variant,
    ...(text && { [text]: 'Say here what this block is for.' }),
  };
  const files = {
    'index.ts': `import { defineBlock } from '../kit';
      import { ${View} } from './${id}-view';
      import { example } from './samples';

      export const ${exportName(block.id)} = defineBlock({
        type: ${quote(type)},
        view: ${View},
        variants: {
          ${quote(variant)}: {
            id: ${quote(id)}, label: ${quote(variant)}, fields: ${quote(Object.keys(values))}, sample: example,
          },
        },
      });`,
    [`${id}-view.tsx`]: `import { Section, Text, titleTag } from 'monomer/ui';
      import type { ReactNode } from 'react';
      import type { BlockProps } from '../kit';
      import styles from './${id}.module.css';

      export function ${View}({ entry, lead }: BlockProps<${quote(type)}, ${Object.keys(values)
        .map((name) => quote(name))
        .join(' | ')}>): ReactNode {
        if (!entry.${heading}) return null;
        return (
          <Section className={styles.layout}>
            <Text of={entry} field="${heading}" as={titleTag(lead)} look="title" />
            ${text ? `<Text of={entry} field="${text}" look="lead" />` : ''}
          </Section>
        );
      }`,
    [`${id}.module.css`]:
      '.layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--m-space-4); }',
    'samples.ts': `import { sample } from '../kit';

      export const example = sample(${quote(type)}, ${quote(values)});`,
    [`${id}.test.ts`]: `import { expect, test } from 'vitest';
      import { renderEntry } from '../../../tests/support/render';
      import { example } from './samples';

      test('opens a page with its heading', async () => {
        const entry = { ...example, variant: ${quote(variant)} };
        const body = await renderEntry(entry);
        expect(body.querySelector('[data-block="${id}"] h1')?.textContent).toBe(example.${heading});
      });`,
  };
  return Object.fromEntries(
    // A new project has no test runner until its owner picks one.
    Object.entries(files)
      .filter(([name]) => !isAdopted() || !name.endsWith('.test.ts'))
      .map(([name, source]) => [`src/blocks/${id}/${name}`, source]),
  );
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
