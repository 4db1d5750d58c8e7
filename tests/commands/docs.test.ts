// The examples in the developers' manual, held against the command and the compiler.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { monomer } from '../support/programs';

const read = (page: string) => readFileSync(`docs/${page}.md`, 'utf8');
const manual = ['blocks', 'migrations', 'adopting'].map(read).join('\n');
const flagsIn = (text: string): string[] => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];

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
  expect(flagsIn(manual)).toContain('--rollback');
  expect(flagsIn(manual).filter((flag) => !known.includes(flag))).toEqual([]);
});

test('the table of imports lists what the package exports', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const listed = [...read('adopting').matchAll(/^\| `monomer(\/.+?)`/gm)].map(([, at]) => `.${at}`);
  expect([...listed, './package.json'].sort()).toEqual(Object.keys(exports).sort());
});

/** What the example leaves out: its imports, and the model after the migration of its first step. */
const prelude = `
  import type { ReactNode } from 'react';
  import type { Types } from '../../codegen/generated/model';
  import { BlockKit } from '../../src/monomer/engine/blocks/kit';
  import type { ViewProps } from '../../src/monomer/engine/blocks/types';
  import type { Showing } from '../../src/monomer/engine/content/types';
  import { Prose } from '../../src/monomer/ui/prose';
  import { Section } from '../../src/monomer/ui/section';
  import { Text, titleTag } from '../../src/monomer/ui/text';

  type Variants = Omit<Types['variants'], 'cardSlider'> & { cardSlider: 'Quote' };
  type Migrated = Omit<Types, 'variants'> & { variants: Variants };
  type BlockProps<Type extends keyof Types['entries'], Field extends keyof Types['entries'][Type]> =
    ViewProps<Showing<Types['entries'][Type], Field>, Types['locale'], unknown, unknown>;
  const { defineBlock, sample } = new BlockKit<Migrated>({});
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
  host.readFile = (name) => (name === file ? prelude + example : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);
  const errors = [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ].map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  expect(errors).toEqual([]);
});
