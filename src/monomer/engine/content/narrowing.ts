// The generated model and queries, cut down to some fields. The loader then reads only those.
import { Kind, parse, print, separateOperations, visit, type FieldNode } from 'graphql';
import { contentLimits } from '../../shared/content-limits';
import type { TypeModel } from './model';
import type { TypeQueries } from './queries';
import type { ContentSource } from './source';

/** As codegen counts it: each entry or asset that a field may bring. */
function costOf({ arguments: given }: FieldNode, kind: string | undefined): number {
  const limit = given?.find(({ name }) => name.value === 'limit')?.value;
  if (limit?.kind === Kind.INT) return Number(limit.value);
  return kind === 'entry' || kind === 'asset' ? 1 : 0;
}

function narrowedQueries(whole: TypeQueries, type: TypeModel, extra: string): TypeQueries {
  const pagedLists = whole.pagedLists.filter((name) => name in type.fields);
  let cost = 1;
  const document = visit(whole.batch, {
    VariableDefinition: (node) =>
      node.variable.name.value === 'skip' && pagedLists.length === 0 ? null : undefined,
    FragmentDefinition(node) {
      if (node.name.value !== type.typename) return false;
      const kept = node.selectionSet.selections.flatMap((field) => {
        if (field.kind !== Kind.FIELD) return [];
        const kind = type.fields[(field.alias ?? field.name).value];
        cost += kind ? costOf(field, kind) : 0;
        return kind ? print(field) : [];
      });
      const selection = `__typename sys { id } ${kept.join(' ')} ${extra}`;
      const source = `fragment ${type.typename} on ${type.typename} { ${selection} }`;
      return parse(source, { noLocation: true }).definitions[0];
    },
  });
  // A query may hold no fragment that it does not use.
  const [batch = document] = Object.values(separateOperations(document));
  const fitting = Math.floor(contentLimits.graphqlCost / cost);
  return { ...whole, batch, pagedLists, batchSize: Math.min(fitting, contentLimits.maxPageSize) };
}

/** Apollo holds on to each document that it is given, so one query must stay one document. */
const known = new WeakMap<TypeQueries, Map<string, TypeQueries>>();

/** `extra` is GraphQL to select of every entry besides. */
export function narrowed(
  source: ContentSource,
  fieldsOf: (type: string) => readonly string[],
  extra = '',
): ContentSource {
  const model: Record<string, TypeModel> = {};
  const types: Record<string, TypeQueries> = {};
  for (const [id, type] of Object.entries(source.model)) {
    const fields = Object.entries(type.fields).filter(([name]) => fieldsOf(id).includes(name));
    model[id] = { ...type, fields: Object.fromEntries(fields) };
    const whole = source.queries.types[id];
    if (!whole) continue;
    const made = known.get(whole) ?? new Map<string, TypeQueries>();
    const key = `${fields.join()} ${extra}`;
    types[id] = made.get(key) ?? narrowedQueries(whole, model[id], extra);
    known.set(whole, made.set(key, types[id]));
  }
  return { ...source, model, queries: { ...source.queries, types } };
}
