import path from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { importRules } from './import-rules.mjs';

function complaints(file: string, source: string) {
  const config = {
    plugins: { own: { rules: { importRules } } },
    rules: { 'own/importRules': 2 },
  } as const;
  return new Linter()
    .verify(`import '${source}';`, config, path.resolve(file))
    .map(({ message }) => message);
}

test.each([
  ['src/monomer/engine/a.js', '../../blocks/kit', 'monomer/engine may not import blocks.'],
  ['src/monomer/engine/a.js', 'next/cache', 'monomer/engine may not import Next.'],
  ['src/monomer/studio/a.js', 'next/dist/client', expect.stringContaining("Next's internals")],
  ['src/monomer/backend/a.js', '../../portal/contracts/a', expect.stringContaining('portal')],
  ['scripts/lib/a.js', '../../src/features/a', 'Monomer may not import the site.'],
  ['src/app/a.js', '../portal/backend/a', 'app may not import portal/backend.'],
  ['src/features/a/a.js', '../../shell/shell', 'features may not import shell.'],
  ['src/blocks/faq/a.js', '../hero-banner', expect.stringContaining('another block')],
  ['src/blocks/faq/a.js', '../../monomer/ui/text', expect.stringContaining('by its exports')],
  ['src/site.js', './monomer/exports/server', expect.stringContaining('by its exports')],
  ['content-model/a.js', '../scripts/lib/a', expect.stringContaining('by its exports')],
  ['src/features/a/a.js', 'vitest/config', expect.stringContaining('tools of the tests')],
])('%s may not import %s', (file, source, message) => {
  expect(complaints(file, source)).toEqual([message]);
});

test.each(['./view', '../kit', 'monomer/ui'])('a block may import %s', (source) => {
  expect(complaints('src/blocks/faq/a.js', source)).toEqual([]);
});
