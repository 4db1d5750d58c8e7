// A site's own GraphQL queries, for its islands: checked, typed, and given Apollo's hooks.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  buildSchema,
  getNamedType,
  isInputObjectType,
  parse,
  Source,
  TypeInfo,
  validate,
  visit,
  visitWithTypeInfo,
  type GraphQLSchema,
} from 'graphql';
import { isProtectedField, type SiteConfig } from '../src/monomer/engine/site-config';
import { messageOf, UserError } from '../src/monomer/shared/user-error';
import type { DescribedType } from './describe-model';
import { typingOptions } from './graphql-config';
import type { GeneratedFiles } from './output';
import { runPlugins } from './run-plugins';

export function readIslandQueries(folder = 'src'): GeneratedFiles {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names
    .filter((name) => name.endsWith('.graphql'))
    .map((name) => path.join(folder, name));
  return Object.fromEntries(files.sort().map((file) => [file, readFileSync(file, 'utf8')]));
}

/** Anyone may run such a query with any variables, so neither may reach a protected field. */
function check(
  source: Source,
  schema: GraphQLSchema,
  isProtected: (typename: string, field: string) => boolean,
): void {
  const document = parse(source);
  const [invalid] = validate(schema, document);
  if (invalid) throw invalid;
  const at = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(at, {
    Field({ name: { value } }) {
      if (isProtected(at.getParentType()?.name ?? '', value.replace(/Collection$/, '')))
        throw new Error(`${value} is a protected field.`);
    },
    VariableDefinition({ variable }) {
      if (isInputObjectType(getNamedType(at.getInputType())))
        throw new Error(
          `$${variable.name.value} is a whole filter. Make its values the variables.`,
        );
    },
  });
  visit(document, visitor);
}

/** The documents go in a module of their own, since a server cannot import hooks. */
export async function islandModules(
  queries: GeneratedFiles,
  { schema, types, site }: { schema: string; types: readonly DescribedType[]; site: SiteConfig },
): Promise<GeneratedFiles> {
  if (Object.keys(queries).length === 0) return {};
  const isProtected = (typename: string, field: string): boolean => {
    const id = types.find((type) => type.typename === typename)?.id;
    return id !== undefined && isProtectedField(site, id, field);
  };
  for (const [file, text] of Object.entries(queries)) {
    try {
      check(new Source(text), buildSchema(schema), isProtected);
    } catch (error) {
      throw new UserError(`${file}: ${messageOf(error)}`);
    }
  }

  const files = await runPlugins(schema, Object.values(queries), {
    'island-queries.ts': {
      plugins: ['typescript-operations', 'typescript-react-apollo'],
      // The hooks name each document as its query is named.
      config: { ...typingOptions, documentVariableSuffix: '' },
    },
    'island-hooks.ts': {
      plugins: ['typescript-react-apollo'],
      config: {
        ...typingOptions,
        withHooks: true,
        addDocBlocks: false,
        documentMode: 'external',
        importDocumentNodeExternallyFrom: './island-queries',
        importOperationTypesFrom: 'Operations',
        apolloReactHooksImportFrom: '@apollo/client/react',
        apolloReactCommonImportFrom: '@apollo/client/react',
      },
    },
  });
  // The plugin's suspense hooks, and their types, do not compile against Apollo 4.
  const suspense =
    /^(\/\/ @ts-ignore\n)?export (function \w+SuspenseQuery\((.*;$|[^]*?^ *}$)|type \w+SuspenseQueryHookResult.*)/gm;
  return Object.fromEntries(
    Object.entries(files).map(([filename, content]) => [filename, content.replace(suspense, '')]),
  );
}
