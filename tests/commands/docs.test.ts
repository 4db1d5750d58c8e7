// The manual, held against the command, the package and itself.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { monomer } from '../support/programs';

const read = (page: string) => readFileSync(`docs/${page}.md`, 'utf8');
const pages = ['tutorial', 'adopting', 'blocks', 'migrations', 'production', 'site-config'];
const manual = pages.map(read).join('\n');
const flagsIn = (text: string): string[] => text.match(/(?<![\w-])--(?!m-)[a-z][a-z-]*/g) ?? [];

const calls = [...manual.matchAll(/npx monomer ([\w:-]+)([^`#\n]*)/g)];
const commands = [...new Set(calls.map(([, command]) => command!))];
const helps = new Map<string, string>();

async function helpOf(command: string) {
  if (!helps.has(command)) helps.set(command, (await monomer([command, '--help'])).output);
  return helps.get(command)!;
}

test.each(commands)('monomer %s exists, with the flags that it is shown with', async (command) => {
  const help = await helpOf(command);
  expect(help).toContain(`Usage: monomer ${command} `);
  const shown = calls.filter(([, name]) => name === command).flatMap(([call]) => flagsIn(call));
  expect(flagsIn(help)).toEqual(expect.arrayContaining(shown));
});

test('a flag that is named alone belongs to one of those commands', async () => {
  const known = (await Promise.all(commands.map(helpOf))).flatMap(flagsIn);
  const named = flagsIn(manual.replace(/^(git|npm|npx --yes) .*/gm, ''));
  expect(named).toContain('--rollback');
  expect(named.filter((flag) => !known.includes(flag))).toEqual([]);
});

test('the reference has every module of the package, and all that each exports', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const reference = read('exports');
  const listed = [...reference.matchAll(/^\| \[?`monomer(\/.+?)`/gm)].map(([, at]) => `.${at}`);
  expect([...listed, './package.json'].sort()).toEqual(Object.keys(exports).sort());

  const lacking = listed.flatMap((name) => {
    const file = ts.createSourceFile('.tsx', readFileSync(exports[name], 'utf8'), 99);
    const own = reference.split(/^## /m).find((it) => it.startsWith(`\`monomer${name.slice(1)}\``));
    const text = name === './backend' ? own + read('extending') : own;
    return file.statements
      .filter(ts.isExportDeclaration)
      .flatMap(({ exportClause }) => (exportClause as ts.NamedExports).elements)
      .filter((each) => !new RegExp(`\`${each.name.text}\\b`).test(text ?? ''))
      .map((each) => `${name} ${each.name.text}`);
  });
  expect(lacking).toEqual([]);
});

test('the reference of the site config has each of its keys', () => {
  const source = readFileSync('src/monomer/engine/site-config.ts', 'utf8');
  const keys = [...source.matchAll(/^ {2}(\w+)\??: .*;$/gm)].map(([, key]) => key);
  expect(keys).toContain('redirectType');
  expect(keys.filter((key) => !read('site-config').includes(`\`${key}\``))).toEqual([]);
});

test('every link between pages leads to a page, and to a heading of it', () => {
  const inDocs = readdirSync('docs', { recursive: true, encoding: 'utf8' });
  const files = ['README.md', 'CHANGELOG.md', ...inDocs.map((name) => `docs/${name}`)];
  const anchorsOf = (file: string) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const dead = files
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)]
        .filter(([, to, anchor]) => {
          const target = to ? path.join(path.dirname(file), to) : file;
          if (to?.startsWith('/')) return false;
          return !files.includes(target) || (anchor && !anchorsOf(target).includes(anchor));
        })
        .map(([link]) => `${file} ${link}`),
    );
  expect(dead).toEqual([]);
});

test('a new project has the workflow that this repository runs', () => {
  const workflow = '.github/workflows/content-model.yml';
  expect(readFileSync(`template/${workflow}`, 'utf8')).toBe(readFileSync(workflow, 'utf8'));
});

/** A project's kit, with a model that has had the migration of the example's first step. */
const kit = `
  import { BlockKit, type Entry, type Showing, type ViewProps } from 'monomer/blocks';
  interface Card extends Entry<'Card'> { summary?: string }
  interface CardList extends Entry<'CardList'> { title?: string; cards: Card[] }
  type Types = {
    locale: 'en';
    entries: { cardList: CardList };
    variants: { cardList: 'Default' | 'Quotes' };
    blockType: 'cardList';
  };
  type BlockProps<Type extends 'cardList', Field extends keyof CardList> =
    ViewProps<Showing<Types['entries'][Type], Field>, 'en'>;
  const { defineBlock, sample } = new BlockKit<Types>({});
`;

test('the view and definition in docs/blocks.md compile', () => {
  const [, example] = read('blocks').match(/```tsx\n([^]*?)```/) ?? [];
  expect(example).toContain('defineBlock(');

  const file = path.resolve('tests/commands/example.tsx');
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...compilerOptions, incremental: false, types: [] },
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (name) =>
    name === file ? kit + example!.replace(/.*'..\/kit';/, '') : ts.sys.readFile(name);
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);
  const errors = [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ].map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  expect(errors).toEqual([]);
});
