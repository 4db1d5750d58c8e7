import { isRecord } from '../../../shared/values/json';

type Document = Record<string, unknown>;

function pick(source: Document, paths: readonly string[][]): Document {
  const picked = Object.entries(source).flatMap(([key, value]): [string, unknown][] => {
    const rests = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    if (rests.some((rest) => rest.length === 0)) return [[key, value]];
    return rests.length > 0 && isRecord(value) ? [[key, pick(value, rests)]] : [];
  });
  return Object.fromEntries(picked);
}

/** Keeps the paths of a `select` parameter, such as `sys.id,fields.title`. */
export function selected(resource: Document, select: string | undefined): Document {
  if (!select) return resource;
  return pick(
    resource,
    select.split(',').map((path) => path.trim().split('.')),
  );
}
