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
  ['src/engine/a.js', '../blocks/kit', 'engine may not import blocks.'],
  ['src/engine/a.js', '../../codegen/generated/model', 'engine may not import generated.'],
  ['src/app/a.js', '../backend/server', 'app may not import backend.'],
  ['src/backend/a.js', '../engine/log', 'backend may not import engine.'],
  ['src/features/a/a.js', '../../shell/shell', 'features may not import shell.'],
  ['src/blocks/faq/a.js', '../hero-banner', expect.stringContaining('another block')],
])('%s may not import %s', (file, source, message) => {
  expect(complaints(file, source)).toEqual([message]);
});

test.each(['./view', '../kit', '../../ui/text'])('a block may import %s', (source) => {
  expect(complaints('src/blocks/faq/a.js', source)).toEqual([]);
});
