import { graphqlConfig } from './codegen/graphql-config';

// `monomer codegen` writes the schema and the operations from the migrations, then runs this.
export default graphqlConfig();
