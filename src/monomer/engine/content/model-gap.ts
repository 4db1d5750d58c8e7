// A build may ask for fields that the live model no longer has, or does not have yet.
import { Kind, parse, separateOperations, visit, type ASTNode, type DocumentNode } from 'graphql';
import { z } from 'zod';
import { isRecord, listOf } from '../../shared/values/json';
import { parseJson } from '../refusals';

const located = z.object({
  message: z.string(),
  locations: z.array(z.object({ column: z.number() })).min(1),
});
const refusal = z.object({ errors: z.array(located).min(1) });

/** The CMS's schema refuses parts of a query. */
export class ModelGap extends Error {
  constructor(
    /** The query as it was sent, on one line. */
    private readonly sent: string,
    private readonly errors: z.infer<typeof located>[],
  ) {
    super(`The CMS answered: ${errors.map(({ message }) => message).join(' ')}`);
  }

  static inRefusal(body: string, sent: string): ModelGap | undefined {
    const errors = refusal.safeParse(parseJson(body)).data?.errors;
    return errors && new ModelGap(sent, errors);
  }

  /** The query without the fields that were refused. Nothing, if no valid query is left. */
  rest(): DocumentNode | undefined {
    const open = new Set(this.errors.flatMap(({ locations }) => locations[0]?.column ?? []));
    const isRefused = ({ loc }: ASTNode): boolean => {
      const inside = [...open].filter((column) => loc && loc.start < column && column <= loc.end);
      for (const column of inside) open.delete(column);
      return inside.length > 0;
    };
    // On the way out, so that an error costs the innermost field around it.
    const pruned = visit(parse(this.sent), {
      Field: { leave: (field) => (isRefused(field) ? null : undefined) },
    });
    const [used] = Object.values(separateOperations(pruned));
    const isEmpty = used?.definitions.some(
      (each) =>
        each.kind === Kind.OPERATION_DEFINITION && each.selectionSet.selections.length === 0,
    );
    return used && open.size === 0 && !isEmpty ? withoutIdleVariables(used) : undefined;
  }
}

function withoutIdleVariables(document: DocumentNode): DocumentNode {
  const used = new Set<string>();
  visit(document, {
    VariableDefinition: () => false,
    Variable: ({ name }) => void used.add(name.value),
  });
  return visit(document, {
    VariableDefinition: ({ variable }) => (used.has(variable.name.value) ? undefined : null),
  });
}

function idOf(item: unknown): unknown {
  return isRecord(item) && isRecord(item.sys) ? item.sys.id : undefined;
}

/** The live data, with the fields that it lacks. Which entries there are is for live alone to say. */
export function filledFrom(live: unknown, kept: unknown): unknown {
  if (Array.isArray(live)) {
    const byId = new Map(listOf(kept).map((item) => [idOf(item), item]));
    return listOf(live).map((item) => (idOf(item) ? filledFrom(item, byId.get(idOf(item))) : item));
  }
  if (!isRecord(live) || !isRecord(kept) || idOf(live) !== idOf(kept)) return live;
  // `json` is a rich text, and a JSON field's value has no `__typename`. Neither is a selection.
  const isSelection = (value: unknown): boolean =>
    isRecord(value) ? '__typename' in value : listOf(value).some(isSelection);
  const own = Object.entries(live).map(([key, value]) => [
    key,
    isSelection(value) ? filledFrom(value, kept[key]) : value,
  ]);
  return { ...kept, ...Object.fromEntries(own) };
}
