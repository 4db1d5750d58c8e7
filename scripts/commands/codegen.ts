import { existsSync } from 'node:fs';
import type { CodegenConfig } from '@graphql-codegen/cli';
import { generate } from '../../codegen/generate';
import { graphqlConfig } from '../../codegen/graphql-config';
import { readIslandQueries } from '../../codegen/island-queries';
import { formatted, staleFiles, writeFiles } from '../../codegen/output';
import { replayMigrations } from '../../src/monomer/model/migrations/replay';
import { UserError } from '../../src/monomer/shared/user-error';
import { importProjectModule, loadMigrations, loadSiteConfig } from '../lib/project';

export async function codegen({ check }: { check?: boolean }): Promise<void> {
  const site = await loadSiteConfig();
  const locales = site.locales.map(({ code }) => code);
  const model = await replayMigrations(await loadMigrations(), locales);
  const graphql = existsSync('codegen.ts')
    ? await importProjectModule<CodegenConfig>('codegen.ts')
    : graphqlConfig();
  const files = {
    ...(await formatted({ 'content-model/model.json': JSON.stringify(model) })),
    ...(await generate({
      contentTypes: model.contentTypes,
      site,
      graphql,
      islandQueries: readIslandQueries(),
    })),
  };

  const changed = check ? await staleFiles(files) : await writeFiles(files);
  if (changed.length === 0) {
    console.log(`The generated code for ${model.contentTypes.length} content types is up to date.`);
  } else if (check) {
    throw new UserError(`Out of date: ${changed.join(', ')}. Run "npx monomer codegen".`);
  } else {
    console.log(`Wrote ${changed.join(', ')}.`);
  }
}
