import { isRecord, listOf } from '../../shared/values/json';
import { contentTypeOf, type FieldKind, type SiteModel } from '../content/model';
import { linksOf, totalOf, type RawNode } from '../content/replies';
import { valueIn, withGeneratedTypes, type PublishedEntry } from '../routing/entry-paths';

/** A webhook does not say what a new link leads to, so only the links that were there remain. */
function remaining(before: unknown, now: unknown): RawNode[] {
  const known = new Map(linksOf(before).map((link) => [link.sys.id, link]));
  return listOf([now].flat()).flatMap((link) =>
    isRecord(link) && isRecord(link.sys) ? (known.get(String(link.sys.id)) ?? []) : [],
  );
}

function revisedValue(kind: FieldKind, before: unknown, now: unknown): unknown {
  if (kind === 'entry' || kind === 'asset') return remaining(before, now)[0] ?? null;
  if (kind === 'entries' || kind === 'assets')
    return { total: totalOf(before), items: remaining(before, now) };
  return kind === 'richText' ? { json: now } : (now ?? null);
}

/** An entry as it was last read, with what its webhook says of it now. */
export function revised(
  node: RawNode,
  entry: PublishedEntry,
  locale: string,
  { config, model }: SiteModel,
): RawNode {
  const kinds = model[contentTypeOf(model, node.__typename) ?? '']?.fields ?? {};
  const site = withGeneratedTypes({ config, model });
  const fields = Object.entries(kinds)
    .filter(([name]) => name in node)
    .map(([name, kind]): [string, unknown] => [
      name,
      revisedValue(kind, node[name], valueIn(entry, name, locale, site)),
    ]);
  return { ...node, ...Object.fromEntries(fields) };
}
