// The type check, against the code that the migrations give now, whatever was last generated.
import path from 'node:path';
import ts from 'typescript';
import type { GeneratedFiles } from '../../../codegen/output';
import { UserError } from '../../../src/monomer/shared/user-error';
import { nextCommand } from '../build';
import { failureOf } from './run-script';

/** In a view's `BlockProps`, and where it reads an entry that it holds. */
const lackedField = [
  /does not satisfy the constraint '(?:keyof \w+Entry|.*"sys").*\s+Type '"(\w+)"' is not/,
  /^Type '"(\w+)"' does not satisfy the constraint '(?:keyof \w+Entry|.*"sys")/,
  /^Property '(\w+)' does not exist on type '\w+Entry'/,
  /^Type '"(\w+)"' is not assignable to type 'FieldsOf<\w+Entry/,
];

function textOf({ messageText }: ts.Diagnostic): string {
  return ts.flattenDiagnosticMessageText(messageText, '\n');
}

function nameOf({ fileName }: ts.SourceFile): string {
  return path.relative('.', fileName).replaceAll(path.sep, '/');
}

function describe(diagnostic: ts.Diagnostic): string {
  const { file, start = 0 } = diagnostic;
  if (!file) return textOf(diagnostic);
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  return `${nameOf(file)}:${line + 1}:${character + 1} ${textOf(diagnostic)}`;
}

/** The compiler says it in terms of types, and several times over. */
function lackedFields(diagnostics: readonly ts.Diagnostic[]): string[] {
  const sentences = diagnostics.flatMap((diagnostic) => {
    const { file } = diagnostic;
    const field = lackedField.map((pattern) => pattern.exec(textOf(diagnostic))?.[1]).find(Boolean);
    if (!field || !file || !nameOf(file).endsWith('.tsx')) return [];
    return `The view ${nameOf(file)} reads the field "${field}", which its content type does not have.`;
  });
  return [...new Set(sentences)];
}

const circularAlias = 2303;

/** While it words another error, the compiler may take a route's default export for a circle. */
function withoutEchoes(diagnostics: readonly ts.Diagnostic[]): readonly ts.Diagnostic[] {
  const others = diagnostics.filter(({ code }) => code !== circularAlias);
  return others.length > 0 ? others : diagnostics;
}

export async function typeProblems(fresh: GeneratedFiles): Promise<string[]> {
  // Next writes the types of routes and style sheets.
  const failure = await failureOf(nextCommand, 'typegen');
  if (failure.length > 0) return failure;
  const config = ts.getParsedCommandLineOfConfigFile(
    'tsconfig.json',
    { incremental: false },
    {
      ...ts.sys,
      onUnRecoverableConfigFileDiagnostic(diagnostic) {
        throw new UserError(textOf(diagnostic));
      },
    },
  );
  if (!config) return ['tsconfig.json cannot be read.'];
  const newer = new Map(Object.entries(fresh).map(([file, text]) => [path.resolve(file), text]));
  const host = ts.createCompilerHost(config.options);
  host.readFile = (file) => newer.get(path.resolve(file)) ?? ts.sys.readFile(file);
  host.fileExists = (file) => newer.has(path.resolve(file)) || ts.sys.fileExists(file);
  const program = ts.createProgram(
    config.fileNames,
    config.options,
    host,
    undefined,
    config.errors,
  );
  const diagnostics = withoutEchoes(ts.getPreEmitDiagnostics(program));
  return [...lackedFields(diagnostics), ...diagnostics.map(describe)];
}
