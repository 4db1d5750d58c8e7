import type { CodegenConfig } from '@graphql-codegen/cli';

export interface GraphqlFiles {
  schema: string;
  operations: string;
  output: string;
}

const usualFiles = {
  schema: 'content-model/schema.graphql',
  operations: 'codegen/generated/operations.graphql',
  output: 'codegen/generated/documents.ts',
};

/** The @graphql-codegen set-up that types a site's operations. */
export function graphqlConfig({
  schema,
  operations,
  output,
}: GraphqlFiles = usualFiles): CodegenConfig {
  return {
    schema,
    documents: operations,
    generates: {
      [output]: {
        plugins: ['typescript-operations', 'typescript-react-apollo'],
        config: {
          // Pages query on the server, and the plugin's hooks do not compile against Apollo 4.
          withHooks: false,
          withResultType: false,
          namingConvention: 'keep',
          scalars: { DateTime: 'string', JSON: 'unknown' },
        },
      },
    },
  };
}
