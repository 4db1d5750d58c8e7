// Runs @graphql-codegen's plugins through its core. Its command would bring loaders for URLs and
// git, which are of no use here and no longer support Node 20.
import { codegen } from '@graphql-codegen/core';
import { parse } from 'graphql';

export interface Output {
  /** By their names after `@graphql-codegen/`. */
  plugins: string[];
  config: Record<string, unknown>;
}

/** The content of each file of `generates`, by its name. */
export async function runPlugins(
  schemaText: string,
  operations: readonly string[],
  generates: Readonly<Record<string, Output>>,
): Promise<Record<string, string>> {
  const schema = parse(schemaText);
  const documents = operations.map((text) => ({ document: parse(text) }));
  const files: Record<string, string> = {};
  for (const [filename, { plugins, config }] of Object.entries(generates)) {
    const pluginMap: Parameters<typeof codegen>[0]['pluginMap'] = {};
    for (const name of plugins) pluginMap[name] = await import(`@graphql-codegen/${name}`);
    const named = plugins.map((name) => ({ [name]: {} }));
    files[filename] = await codegen({
      filename,
      schema,

      documents,
      config,
      pluginMap,
      plugins: named,
    });
  }
  return files;
}
