import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launch, tempFolder } from '../../tests/support/programs';
import { compile } from './compile';

test('a service can start again after its compiled files were cleaned away', async () => {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = path.join(folder, 'main.ts');
  writeFileSync(source, `console.log('Serving' as string);`);
  const { script } = await compile(pathToFileURL(source), path.join(folder, 'running'));
  script();
  rmSync(path.join(folder, 'running'), { recursive: true });

  const service = launch([script()]);
  expect([await service.ended, service.output]).toEqual([0, 'Serving\n']);
});
