// Each command loads on use, so that none waits for the libraries of another.
import { Command } from '@commander-js/extra-typings';
import { UserError } from '../src/contracts/user-error';

const program = new Command('monomer')
  .description('Renders a website from a headless CMS.')
  .showHelpAfterError('Add --help for usage.');

program
  .command('codegen')
  .description('generate the schema, fragments and types from the migrations, offline')
  .option('--check', 'write nothing, and fail if a generated file is out of date')
  .action(async (options) => (await import('./commands/codegen')).codegen(options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}
