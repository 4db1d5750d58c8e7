// Each command loads on use, so that none waits for the libraries of another.
import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { Command } from '@commander-js/extra-typings';
import { UserError } from '../src/monomer/shared/user-error';
import { addSiteCommands } from './lib/site-commands';
import { addTeamCommands } from './lib/team-commands';

const allowDestructive = [
  '--allow-destructive',
  'allow steps that remove fields, types or entries',
] as const;
const skip = [
  '--skip <entry...>',
  'the ids of entries that transforms must leave as they are',
] as const;
const remote = [
  '--remote [url]',
  'work on the site at this address, or at REMOTE_URL, with REMOTE_TOKEN',
] as const;
const dryRun = ['--dry-run', 'only show the plan'] as const;
const pages = ['--page <path...>', 'these pages, with their blocks and files'] as const;
const types = ['--type <id...>', 'the entries of these types, with all that they hold'] as const;
const entries = ['--entry <id...>', 'these entries, with all that they hold'] as const;

const program = new Command('monomer')
  .description('Renders a website from a headless CMS.')
  .showHelpAfterError('Add --help for usage.');

/** These open no store, and work on a machine that cannot reach the bucket. */
const storeless = ['init', 'build', 'codegen', 'test', 'block:new', 'studio:names', 'studio:texts'];

program.hook('preAction', async (_, command) => {
  const inFile = existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8')) : {};
  if (storeless.includes(command.name()) || !{ ...inFile, ...process.env }.FILES_URL) return;
  const { readSettings } = await import('./lib/settings');
  await (await import('./lib/shared-secrets')).shareSecrets(readSettings());
});

program
  .command('start')
  .description('build, migrate and seed where needed, then serve the site and the backend')
  .action(async () => (await import('./commands/start')).start());

program
  .command('build')
  .description('build the site now, so that a start need not; a running site is not disturbed')
  .option('--strict', 'fail on a type error')
  .action(async (options) => (await import('./commands/build')).build(options));

program
  .command('deploy')
  .description(
    'build and migrate while the site in this folder serves, then switch to the new code',
  )
  .option(...allowDestructive)
  .option(...skip)
  .action(async (options) => (await import('./commands/deploy')).deploy(options));

program
  .command('dev')
  .description('serve with hot reload, applying new migrations and regenerating types')
  .action(async () => (await import('./commands/dev')).dev());

program
  .command('migrate')
  .description('apply the migrations that an environment lacks, and record them in it')
  .option('--dry-run', 'only show the plan, with the entries that each step affects')
  .option('--adopt', 'record the first migration as applied, where the space has its model')
  .option(...allowDestructive)
  .option(...skip)
  .option('--env <id>', 'the environment, if not CONTENTFUL_ENVIRONMENT')
  .option(...remote)
  .action(async (options) => (await import('./commands/migrate')).migrate(options));

program
  .command('init')
  .description('make a new project that has Monomer as a package')
  .argument('<dir>')
  .option('--name <name>', "the site's name, if not the folder's")
  .option('--locales <codes>', 'its languages, such as en-US,de-DE; the first is the default')
  .option('--from <file>', 'a Contentful export to take the model and the content from')
  .option('--publish-edits', 'publish edits that were not live, where the file lacks what was')
  .action(async (folder, options) => (await import('./commands/init')).init(folder, options));

program
  .command('block:new')
  .description('write a block with its migration, view and sample, register it, and run codegen')
  .argument('<type>', 'a block type of the model, such as hero, or a new one')
  .argument('[variant]', 'its name for editors, if not Default')
  .argument('[fields...]', "each as name:kind, such as title:text 'plans:[plan]' plan.price:number")
  .addHelpText(
    'after',
    `
Kinds: text, longText, richText, number, integer, boolean, date, choice=one,two, picture,
address, link, or a type. Brackets make a list, and need quotes in some shells.`,
  )
  .action(async (type, variant, fields) =>
    (await import('./commands/block-new')).blockNew(type, [variant ?? [], fields].flat()),
  );

program
  .command('test')
  .description("check a project's generated code, types and lint, and render every block")
  .action(async () => (await import('./commands/test')).test());

program
  .command('deploy-model')
  .description('migrate and check a copy of the live environment, then point its alias at the copy')
  .option('--env <alias>', 'the alias, if not CONTENTFUL_ENVIRONMENT')
  .option(...allowDestructive)
  .option(...skip)
  .option('--rollback', 'point the alias back at the environment before the last deployment')
  .option('--force', 'roll back even if content was edited since')
  .option(...remote)
  .action(async (options) => (await import('./commands/deploy-model')).deployModelCommand(options));

program
  .command('doctor')
  .description('check the configuration, the model and the published content; fail on an error')
  .option('--env <id>', 'the environment, if not CONTENTFUL_ENVIRONMENT')
  .option('--json', 'print every finding, and where each variant is used, as JSON')
  .option('--usage', 'list the pages that use each variant')
  .option('--strict', 'fail on a warning too, such as a missing translation')
  .option(...remote)
  .action(async (options) => (await import('./commands/doctor')).doctor(options));

program
  .command('preview:url')
  .description("print the preview address to enter in Contentful's web app")
  .action(async () => (await import('./commands/preview-url')).previewUrl());

program
  .command('studio:texts')
  .description("write the Studio's texts to src/studio/<language>.json, keeping what is translated")
  .argument('<language>', 'a code such as de')
  .action(async (code) => (await import('./commands/studio-texts')).studioTexts(code));

program
  .command('studio:names')
  .description("write the blocks' and fields' names and help to src/studio/names.<language>.json")
  .argument('<language>', 'a code such as pt')
  .action(async (code) => (await import('./commands/studio-texts')).studioNames(code));

program
  .command('codegen')
  .description('generate the schema, fragments and types from the migrations, offline')
  .option('--check', 'write nothing, and fail if a generated file is out of date')
  .action(async (options) => (await import('./commands/codegen')).codegen(options));

program
  .command('import')
  .description("import a file in Contentful's export format, all of it or nothing")
  .argument('<file>')
  .option('--env <environment>', 'the environment to fill, which is created if it is missing')
  .option(...dryRun)
  .option('--download-assets', 'fetch the files that do not lie beside it from their addresses')
  .option('--overwrite', 'also replace entries and assets that are newer than the file')
  .option('--publish-edits', 'publish edits that were not live, where the file lacks what was')
  .action(async (file, options) =>
    (await import('./commands/import')).importCommand(file, options),
  );

program
  .command('export')
  .description("write an environment in Contentful's export format, with its files beside it")
  .argument('<file>')
  .option('--env <environment>', 'the environment to write')
  .option(...remote)
  .action(async (file, options) =>
    (await import('./commands/export')).exportCommand(file, options),
  );

program
  .command('space:copy')
  .description(
    'copy a Contentful space with its files and keys, or what changed, and compare the two',
  )
  .argument('[url]', 'such as https://api.contentful.com/spaces/SPACE, if not REMOTE_URL')
  .option('--env <environment>', 'the environment to fill, which is created if it is missing')
  .option('--folder <dir>', 'where the export and the files are kept between runs')
  .option('--overwrite', 'also replace what was edited or deleted here')
  .option('--queries <file>', "your apps' own queries to compare, one path or GraphQL query a line")
  .option('--compare-only', 'copy nothing')
  .action(async (url, options) => (await import('./commands/space-copy')).spaceCopy(url, options));

program
  .command('seed:save')
  .description("make this store's content the seed, which a first start imports")
  .action(async () => (await import('./commands/seed-save')).seedSave());

program
  .command('pull')
  .description("copy another site's content and files into this store; all of it, unless filtered")
  .option(...remote)
  .option(...pages)
  .option(...types)
  .option(...entries)
  .option(...dryRun)
  .option('--overwrite', 'also replace what was edited here')
  .action(async (options) => (await import('./commands/transfer')).pullCommand(options));

program
  .command('push')
  .description('copy the pages or entries that you name, with their files, to another site')
  .option(...remote)
  .option(...pages)
  .option(...types)
  .option(...entries)
  .option(...dryRun)
  .option('--publish', 'publish there what is published here')
  .option('--overwrite', 'also replace what both sites have changed')
  .action(async (options) => (await import('./commands/transfer')).pushCommand(options));

program
  .command('backup')
  .description('write the whole store, with its files and generated secrets, also while it serves')
  .argument('<file>', 'a .tar.gz file')
  .action(async (file) => (await import('./commands/backup')).backup(file));

program
  .command('restore')
  .description('check a backup, then put it into the store of DATA_DIR and DATABASE_URL')
  .argument('<file>')
  .option('--force', 'replace all that the store holds')
  .action(async (file, options) => (await import('./commands/restore')).restore(file, options));

program
  .command('reindex')
  .description('rebuild the search indexes from the published content, with no gap in service')
  .action(async () => (await import('./commands/reindex')).reindex());

addTeamCommands(program);

try {
  await addSiteCommands(program, process.argv[2]);
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}
