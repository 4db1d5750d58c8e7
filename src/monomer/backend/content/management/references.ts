import { linksIn } from '../../../shared/values/links';
import { ApiError } from '../errors';
import { serviceLimits } from '../limits';
import type { Content, ContentKind } from '../resources';
import type { Scope } from '../service';
import { withIds } from '../store/conditions';
import { wholeNumber } from './lists';
import { Page, type Call } from './route';

/** An entry, with all that it links to as far as `include` levels. */
export async function listReferences(
  { records, model }: Scope,
  { id, query }: Call,
): Promise<Page> {
  const root = await records.get('Entry', id);
  const includes: Record<ContentKind, Content[]> = { Entry: [], Asset: [] };
  const errors: object[] = [];
  const seen = new Set([`Entry${id}`]);
  let level = [root];
  for (let left = wholeNumber(query, 'include', 10) ?? 2; left > 0 && level.length > 0; left--) {
    const links = level
      .flatMap((entry) =>
        model
          .typeOf(entry)
          .fields.flatMap((field) =>
            Object.values(entry.fields[field.id] ?? {}).flatMap((value) => linksIn(field, value)),
          ),
      )
      .filter((link) => !seen.has(link.linkType + link.id) && seen.add(link.linkType + link.id));
    if (seen.size > serviceLimits.references) {
      const message = `The entry has over ${serviceLimits.references} references. Lower "include".`;
      throw new ApiError('BadRequest', message);
    }
    for (const kind of ['Asset', 'Entry'] as const) {
      const missing = new Set(
        links.filter(({ linkType }) => linkType === kind).map((link) => link.id),
      );
      level = await records.list(kind, { where: withIds([...missing]) });
      includes[kind].push(...level);
      for (const { sys } of level) missing.delete(sys.id);
      for (const target of missing) {
        const details = { type: 'Link', linkType: kind, id: target };
        errors.push({ sys: { type: 'error', id: 'notResolvable' }, details });
      }
    }
  }
  return new Page([root], { total: 1, skip: 0, limit: 1 }, { includes, errors });
}
