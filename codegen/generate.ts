import path from 'node:path';
import { buildSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { typeDefinitions } from '../src/monomer/backend/content/graphql/type-definitions';
import type { SiteConfig } from '../src/monomer/engine/site-config';
import type { ContentType } from '../src/monomer/shared/content-type';
import { checkConfig } from './check-config';
import { describeModel } from './describe-model';
import type { GraphqlConfig } from './graphql-config';
import { islandModules } from './island-queries';
import { localesModule, modelModule, queriesModule } from './modules';
import { operations } from './operations';
import { formatted, marked, type GeneratedFiles } from './output';
import { runPlugins } from './run-plugins';

export interface GenerateOptions {
  contentTypes: readonly ContentType[];
  site: SiteConfig;
  /** Names the schema, operations and documents files; the other modules go beside the last. */
  graphql: GraphqlConfig;
  /** The site's own `.graphql` files. */
  islandQueries?: GeneratedFiles;
}

/** Generates a site's schema, documents and types in memory, with no network or server. */
export async function generate(options: GenerateOptions): Promise<GeneratedFiles> {
  const { contentTypes, site, graphql } = options;
  const [documentsFile] = Object.keys(graphql.generates);
  const { schema: schemaFile, documents: operationsFile } = graphql;
  if (typeof schemaFile !== 'string' || typeof operationsFile !== 'string' || !documentsFile) {
    throw new Error('The codegen config must name one schema, one operations and one output file.');
  }

  const types = describeModel(contentTypes, site);
  checkConfig(site, contentTypes, types);
  const schema = printSchema(lexicographicSortSchema(buildSchema(typeDefinitions(contentTypes))));
  const documents = operations(types, site);
  const typed = await runPlugins(schema, [documents], graphql.generates);

  const folder = path.dirname(documentsFile);
  const islands = await islandModules(options.islandQueries ?? {}, { schema, types, site });
  return formatted(
    marked({
      ...Object.fromEntries(
        Object.entries(islands).map(([name, text]) => [path.join(folder, name), text]),
      ),
      [schemaFile]: schema,
      [operationsFile]: documents,
      [documentsFile]: Object.values(typed).join('\n'),
      [path.join(folder, 'locales.ts')]: localesModule(site),
      [path.join(folder, 'model.ts')]: modelModule(types, site),
      [path.join(folder, 'queries.ts')]: queriesModule(types, site),
    }),
  );
}
