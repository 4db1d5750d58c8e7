import { graphqlConfig } from './codegen/graphql-config';

// `monomer codegen` writes the schema and the operations from the migrations, then runs this.
export default graphqlConfig({
  schema: 'content-model/schema.graphql',
  operations: 'codegen/generated/operations.graphql',
  output: 'codegen/generated/documents.ts',
});
