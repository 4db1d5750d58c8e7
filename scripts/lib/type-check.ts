// Prints the type errors of the site's own code. Monomer's is left out, which saves most of the time.
import { constants, getPriority, setPriority } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const monomer = fileURLToPath(new URL('../../src/monomer', import.meta.url));
const siteFiles = /^(src|codegen.generated|\.next.types)\b/;
const mostShown = 20;

function isChecked(name: string): boolean {
  const file = path.resolve(name);
  const isTest = /\.(test|spec)\.tsx?$/.test(file);
  return siteFiles.test(path.relative('.', file)) && !file.startsWith(monomer) && !isTest;
}

// It may run beside a site that has just opened, whose visitors come first. Only root may raise a priority.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const { config } = ts.readConfigFile('tsconfig.json', (file) => ts.sys.readFile(file));
const { options, fileNames } = ts.parseJsonConfigFileContent(
  config,
  ts.sys,
  process.cwd(),
  {},
  path.resolve('tsconfig.json'),
);
// What the project's own `tsc` has checked, and is unchanged, is not checked again.
const program = ts.createIncrementalProgram({
  rootNames: fileNames,
  options: { ...options, incremental: true },
});
const errors = program
  .getSourceFiles()
  .filter(({ fileName }) => isChecked(fileName))
  .flatMap((file) => program.getSemanticDiagnostics(file));

const host = ts.createCompilerHost(options);
console.log(ts.formatDiagnostics(errors.slice(0, mostShown), host).trim());
if (errors.length > mostShown) console.log(`and ${errors.length - mostShown} more`);
