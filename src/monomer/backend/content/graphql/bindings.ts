import { assertObjectType, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import type { Reader } from './reader';

/** How a field multiplies the cost of what is selected under it. */
export type CostRule =
  /** Up to a fixed number of entries or assets. */
  | { records: number }
  /** As many as its `limit`, or as its size validation if that is lower. */
  | { pageOfAtMost: number }
  /** A fixed amount, whatever is selected. */
  | { flat: number };

/** Attaches resolvers and costs to a schema that was built from its definitions. */
export class Bindings {
  /** By `Type.field`. */
  readonly costs = new Map<string, CostRule>();

  constructor(readonly schema: GraphQLSchema) {}

  fieldNames(type: string): string[] {
    return Object.keys(assertObjectType(this.schema.getType(type)).getFields());
  }

  bind<Source, Arguments>(
    type: string,
    name: string,
    resolve: GraphQLFieldResolver<Source, Reader, Arguments>,
    cost?: CostRule,
  ): void {
    const field = assertObjectType(this.schema.getType(type)).getFields()[name];
    if (!field) throw new Error(`The schema has no ${type}.${name}.`);
    field.resolve = resolve;
    if (cost) this.costs.set(`${type}.${name}`, cost);
  }
}
