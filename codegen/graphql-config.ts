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

export const typingOptions = {
  // Pages query on the server. Islands get their hooks in a module of their own.
  withHooks: false,
  withResultType: false,
  namingConvention: 'keep',
  scalars: { DateTime: 'string', JSON: 'unknown' },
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
        config: typingOptions,
      },
    },
  };
}
