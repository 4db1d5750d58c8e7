import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placesOf } from './asset-folder';

test("a file lies under its host, by its decoded path or an older exporter's encoded one", () => {
  expect(placesOf('//files.example/a/b%20c.png?w=1')).toEqual(
    expect.arrayContaining([
      ['files.example', 'a', 'b c.png'],
      ['files.example', 'a', 'b%20c.png'],
    ]),
  );
});

test("no address leads out of its host's folder", () => {
  const pieces = fc.array(
    fc.constantFrom('/', '..', '.', '%2e', '%2F', '%5C', '\\', '%00', '%', 'a'),
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      for (const place of placesOf(`//files.example/${parts.join('')}`)) {
        expect(path.posix.join(...place)).toMatch(/^files\.example\/[^\0]+$/);
        expect(path.win32.join(...place)).toMatch(/^files\.example\\/);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
