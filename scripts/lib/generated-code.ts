import { existsSync } from 'node:fs';
import { generate } from '../../codegen/generate';
import { graphqlConfig, type GraphqlConfig } from '../../codegen/graphql-config';
import { readIslandQueries } from '../../codegen/island-queries';
import { formatted, type GeneratedFiles } from '../../codegen/output';
import type { SiteConfig } from '../../src/monomer/engine/site-config';
import { replayMigrations, type ReplayedModel } from '../../src/monomer/model/migrations/replay';
import { importProjectModule, loadMigrations } from './project';

/** What the project's migrations give, in memory. */
export async function generatedCode(
  site: SiteConfig,
): Promise<{ model: ReplayedModel; files: GeneratedFiles }> {
  const locales = site.locales.map(({ code }) => code);
  const model = await replayMigrations(await loadMigrations(), locales);
  const graphql = existsSync('codegen.ts')
    ? await importProjectModule<GraphqlConfig>('codegen.ts')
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
  return { model, files };
}
