import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { dependencies } from '../../package.json';

const [{ files }]: [{ files: { path: string }[] }] = JSON.parse(
  execFileSync('npm', ['pack', '--dry-run', '--json'], { encoding: 'utf8' }),
);
const packed = files.map(({ path }) => ({ path, text: readFileSync(path, 'utf8') }));

test('the package names its first customer in the README and the changelog only', () => {
  const naming = packed.filter(({ path, text }) => /quimora/i.test(path + text));
  expect(naming.map(({ path }) => path)).toEqual(['CHANGELOG.md', 'README.md']);
});

const heldBack =
  "codegen's own, held at the last release for Node 20: npm reads no tarball's lockfile";

/** Those that no file imports, and what needs each. */
const unimported = {
  '@emotion/react': 'a peer of Chakra',
  '@graphql-codegen/typescript-operations': 'a plugin, given by name',
  '@graphql-codegen/typescript-react-apollo': 'a plugin, given by name',
  '@graphql-codegen/plugin-helpers': heldBack,
  '@graphql-codegen/schema-ast': heldBack,
  '@graphql-codegen/visitor-plugin-common': heldBack,
  '@graphql-tools/merge': heldBack,
  '@graphql-tools/relay-operation-optimizer': heldBack,
  '@graphql-tools/schema': heldBack,
  '@graphql-tools/utils': heldBack,
  commander: 'a peer of its typings',
  rxjs: 'a peer of Apollo Client',
  typescript: "a project's type check, and Next's build",
};

test('its dependencies are the packages that its files import', () => {
  const specifiers = packed.flatMap(({ path, text }) => {
    if (path.endsWith('.css'))
      return [...text.matchAll(/(?:@import |url\()'(@.*?)'/g)].map(([, name]) => name!);
    if (!/\.(tsx?|mjs)$/.test(path)) return [];
    return ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);
  });
  const imported = specifiers
    .filter((name) => !/^(\.|monomer\/)/.test(name) && !isBuiltin(name))
    .map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)![0]);
  const used = new Set([...imported, ...Object.keys(unimported)]);
  const [types, libraries] = [true, false].map((isTypes) =>
    Object.keys(dependencies).filter((name) => name.startsWith('@types/') === isTypes),
  );
  expect(libraries).toEqual([...used].sort());
  expect(types!.filter((name) => !used.has(name.slice('@types/'.length)))).toEqual(['@types/node']);
});
