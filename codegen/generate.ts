import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { executeCodegen, type CodegenConfig } from '@graphql-codegen/cli';
import { buildSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { typeDefinitions } from '../src/backend/content/graphql/type-definitions';
import type { ContentType } from '../src/contracts/content-type';
import type { SiteConfig } from '../src/engine/site-config';
import { checkConfig } from './check-config';
import { describeModel } from './describe-model';
import { modelModule, queriesModule } from './modules';
import { operations } from './operations';
import { formatted, marked, type GeneratedFiles } from './output';

export interface GenerateOptions {
  contentTypes: readonly ContentType[];
  site: SiteConfig;
  /** Names the schema, operations and documents files; the other modules go beside the last. */
  graphql: CodegenConfig;
  /** The project has Monomer as a package. */
  isAdopted?: boolean;
}

const typesModule = fileURLToPath(new URL('../src/exports/blocks', import.meta.url));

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
  const { result, error } = await executeCodegen({ ...graphql, schema, documents, silent: true });
  if (error) throw error;

  const folder = path.dirname(documentsFile);
  const engine = options.isAdopted
    ? 'monomer/blocks'
    : path.relative(folder, typesModule).split(path.sep).join('/');
  return formatted(
    marked({
      [schemaFile]: schema,
      [operationsFile]: documents,
      [documentsFile]: result.map(({ content }) => content).join('\n'),
      [path.join(folder, 'model.ts')]: modelModule(types, site, engine),
      [path.join(folder, 'queries.ts')]: queriesModule(types, site, engine),
    }),
  );
}
