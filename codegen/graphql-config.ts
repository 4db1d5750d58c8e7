import type { Output } from './run-plugins';

/** As much of a @graphql-codegen config as Monomer reads. */
export interface GraphqlConfig {
  schema: string;
  documents: string;
  generates: Record<string, Output>;
}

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
}: GraphqlFiles = usualFiles): GraphqlConfig {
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
