// A query's cost is the most entries and assets that it could return.
import {
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  getOperationAST,
  getVariableValues,
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  isAbstractType,
  isObjectType,
  Kind,
  OperationTypeNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { QueryError } from './errors';
import { pageOf } from './paging';
import type { GraphqlRequest } from './request';
import type { CompiledSchema } from './schema';

/** Fragments can make a short query expand without end. No real one comes near this. */
const maxSelections = 200_000;

export function queryCost(
  compiled: CompiledSchema,
  request: Omit<GraphqlRequest, 'query'> & { document: DocumentNode },
): number {
  const { schema } = compiled;
  const operation = getOperationAST(request.document, request.operationName || undefined);
  if (operation?.operation !== OperationTypeNode.QUERY) {
    throw new QueryError('INVALID_QUERY', 'Send one query, or name one with operationName.');
  }
  const definitions = operation.variableDefinitions ?? [];
  const { coerced, errors } = getVariableValues(schema, definitions, request.variables ?? {});
  if (errors) throw new QueryError('INVALID_QUERY', errors.map(({ message }) => message).join(' '));
  const walk = new CostWalk(compiled, request.document, coerced);
  return walk.costOf(schema.getQueryType() ?? undefined, [operation.selectionSet]);
}

class CostWalk {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly known = new Map<string, number>();
  private selections = 0;

  constructor(
    private readonly compiled: CompiledSchema,
    document: DocumentNode,
    private readonly variables: Record<string, unknown>,
  ) {
    for (const each of document.definitions) {
      if (each.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(each.name.value, each);
    }
  }

  /** A union costs what its dearest member does. */
  costOf(type: GraphQLNamedType | undefined, sets: readonly SelectionSetNode[]): number {
    if (!type || sets.length === 0) return 0;
    const key = `${type.name} ${sets.map(({ loc }) => loc?.start).join()}`;
    let cost = this.known.get(key);
    if (cost === undefined) {
      const members = isAbstractType(type) ? this.compiled.schema.getPossibleTypes(type) : [type];
      const costs = members.filter(isObjectType).map((member) => this.objectCost(member, sets));
      cost = Math.max(0, ...costs);
      this.known.set(key, cost);
    }
    return cost;
  }

  private objectCost(type: GraphQLObjectType, sets: readonly SelectionSetNode[]): number {
    const costs = this.fieldsIn(type, sets).map((nodes) => this.fieldCost(type, nodes));
    return Math.min(
      costs.reduce((sum, each) => sum + each, 0),
      Number.MAX_SAFE_INTEGER,
    );
  }

  private fieldCost(type: GraphQLObjectType, nodes: readonly FieldNode[]): number {
    const [node] = nodes;
    const field = node && type.getFields()[node.name.value];
    if (!field) return 0;
    const sets = nodes.flatMap(({ selectionSet }) => selectionSet ?? []);
    const children = this.costOf(getNamedType(field.type), sets);
    const rule = this.compiled.costs.get(`${type.name}.${field.name}`);
    if (!rule) return children;
    if ('flat' in rule) return rule.flat + children;
    if ('records' in rule) return rule.records * (1 + children);
    const { limit } = pageOf(getArgumentValues(field, node, this.variables));
    return Math.min(limit, rule.pageOfAtMost) * (1 + children);
  }

  /** The fields that apply to a type, with those that share a name in the response together. */
  private fieldsIn(type: GraphQLObjectType, sets: readonly SelectionSetNode[]): FieldNode[][] {
    const fields = new Map<string, FieldNode[]>();
    const pending = new Set(sets);
    for (const { selections } of pending) {
      for (const selection of selections.filter((each) => this.isIncluded(each))) {
        if (selection.kind === Kind.FIELD) {
          const name = (selection.alias ?? selection.name).value;
          fields.set(name, [...(fields.get(name) ?? []), selection]);
          continue;
        }
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT
            ? selection
            : this.fragments.get(selection.name.value);
        if (fragment && this.isOfType(type, fragment.typeCondition?.name.value)) {
          pending.add(fragment.selectionSet);
        }
      }
    }
    return [...fields.values()];
  }

  private isOfType(type: GraphQLObjectType, name = type.name): boolean {
    const { schema } = this.compiled;
    const named = schema.getType(name);
    return named === type || (isAbstractType(named) && schema.isSubType(named, type));
  }

  private isIncluded(selection: SelectionNode): boolean {
    if (++this.selections > maxSelections) {
      throw new QueryError('TOO_COMPLEX_QUERY', 'The fragments of this query expand too far.');
    }
    return (
      getDirectiveValues(GraphQLSkipDirective, selection, this.variables)?.if !== true &&
      getDirectiveValues(GraphQLIncludeDirective, selection, this.variables)?.if !== false
    );
  }
}
