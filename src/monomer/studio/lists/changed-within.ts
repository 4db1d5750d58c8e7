// A published entry reads Changed when one of its parts is. The CMS knows only each entry's own status.
import { linkTypeOf } from '../../shared/content-type';
import type { Studio } from '../context';
import { readAll } from '../data/api';
import { collectionOf, keyOf, refOf, statusOf, type Entity, type Ref } from '../data/entities';
import { readable, type Readable, type Space } from '../data/space';
import { readByIds } from '../store/by-ids';
import { hasAddress, partsOf, standsAlone } from '../store/parts';

type Known = Map<string, Readable | undefined>;

const perRequest = 1000;

function learn(known: Known, entities: readonly Entity[]): Readable[] {
  return entities.map((entity) => {
    const node = readable(entity);
    known.set(keyOf(refOf(entity)), node);
    return node;
  });
}

function isPublished({ entity }: Readable): boolean {
  return statusOf(entity) === 'published';
}

function idsWithChanges(roots: readonly Readable[], known: Known, space: Space): Set<string> {
  const find = (ref: Ref): Readable | undefined => known.get(keyOf(ref));
  const changed = roots.filter((root) => !partsOf(root, find, space).parts.every(isPublished));
  return new Set(changed.map(({ entity }) => entity.sys.id));
}

/** Of the rows of one page of a list. It reads all their trees together, a level at a time. */
export async function changedAmong(
  { api, space }: Studio,
  rows: readonly Entity[],
): Promise<Set<string>> {
  const known: Known = new Map();
  const roots = learn(known, rows).filter(isPublished);
  for (;;) {
    const wanted = roots
      .map((root) => partsOf(root, (ref) => known.get(keyOf(ref)), space))
      .flatMap(({ parts, unknown }) => (parts.every(isPublished) ? unknown : []))
      .filter((ref) => !known.has(keyOf(ref)));
    if (wanted.length === 0) return idsWithChanges(roots, known, space);
    for (const ref of wanted) known.set(keyOf(ref), undefined);
    learn(known, await readByIds(api, wanted));
  }
}

/** Of all entries of these types. It reads links alone, a thousand entries to a request. */
export async function changedOfTypes(
  { api, space }: Studio,
  typeIds: readonly string[],
): Promise<Set<string>> {
  const isBlock = (id: string): boolean => space.manifest.variants.some(({ type }) => type === id);
  const mayBePart = (id: string): boolean =>
    !standsAlone(id, space) || (isBlock(id) && !hasAddress(id, space));
  const all = (path: string, query: Record<string, string | boolean>): Promise<Entity[]> =>
    readAll<Entity>(api, path, { ...query, order: 'sys.id' }, perRequest);
  const unpublished = (path: string): Promise<Entity[]>[] => [
    all(path, { select: 'sys', changed: true }),
    all(path, { select: 'sys', 'sys.publishedVersion[exists]': false }),
  ];

  const known: Known = new Map();
  const pending = [collectionOf('Entry'), collectionOf('Asset')].flatMap(unpublished);
  if (learn(known, (await Promise.all(pending)).flat()).length === 0) return new Set();

  const linking = space.contentTypes.flatMap(({ sys: { id }, fields }) => {
    const links = fields.filter((field) => linkTypeOf(field) ?? field.type === 'RichText');
    if (links.length === 0 || !(typeIds.includes(id) || mayBePart(id))) return [];
    const select = ['sys', ...links.map((field) => `fields.${field.id}`)].join();
    return all('/entries', { content_type: id, select, 'sys.publishedVersion[exists]': true });
  });
  const roots = learn(known, (await Promise.all(linking)).flat()).filter(
    (node) => isPublished(node) && typeIds.includes(node.entity.sys.contentType?.sys.id ?? ''),
  );
  return idsWithChanges(roots, known, space);
}
