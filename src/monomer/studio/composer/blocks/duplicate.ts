import pMap from 'p-map';
import { conventionalFields } from '../../../engine/site-config';
import { mapValues } from '../../../shared/values/json';
import type { Studio } from '../../context';
import { contentTypeIdOf, entryRef, refsIn, type Fields, type Ref } from '../../data/entities';
import type { Space } from '../../data/space';
import { outdatedBases } from '../../forms/outdated-translations';
import type { Item } from '../../store/draft';
import { hasAddress, standsAlone } from '../../store/parts';
import { loadTree } from '../../store/tree';
import { findLinkers } from '../../usage/usage';
import { createEntries, newId, type NewEntry } from './new-entries';
import { pageFieldsOf } from './page-fields';
import { relink } from './relink';

const anchorFields: string[] = [conventionalFields.anchorId, conventionalFields.anchorLabel];
const concurrency = 6;

/** An entry first, and then those that belong to it, under their present ids. */
export type Originals = readonly [NewEntry, ...NewEntry[]];

function uniqueFields(item: Item, space: Space): string[] {
  return (space.typeOf(item.entity)?.fields ?? [])
    .filter(({ validations }) => validations?.some(({ unique }) => unique))
    .map(({ id }) => id);
}

function without(fields: Fields, ids: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([id]) => !ids.includes(id)));
}

/**
 * The entries that exist for this block or page alone, and all of a page's blocks. One with a
 * unique value, such as a product's slug, stands by itself even where nothing else links to it.
 */
async function ownEntries({ api, space, store }: Studio, target: Ref): Promise<[Item, ...Item[]]> {
  const [root, ...inside] = (await loadTree(target, store, space)).items;
  if (!root) throw new Error(`The entry ${target.id} no longer exists.`);
  const { blockFields = [] } = space.manifest.site.routes[contentTypeIdOf(root.entity) ?? ''] ?? {};
  const blockIds = refsIn(blockFields.map((id) => root.fields[id])).map(({ id }) => id);
  const entries = inside.filter(
    ({ kind, entity }) => kind === 'Entry' && !hasAddress(contentTypeIdOf(entity), space),
  );
  const blocks = entries.filter(({ id }) => blockIds.includes(id));
  const candidates = entries.filter(
    (item) =>
      !blocks.includes(item) &&
      !standsAlone(contentTypeIdOf(item.entity), space) &&
      !uniqueFields(item, space).some((id) => item.fields[id]),
  );
  let own = await pMap(
    candidates,
    async (item) => ({ item, linkers: await findLinkers(api, item) }),
    { concurrency },
  );

  // Whatever a shared entry links to is shared with it.
  for (let count = -1; count !== own.length;) {
    count = own.length;
    const ids = new Set([root, ...blocks, ...own.map(({ item }) => item)].map(({ id }) => id));
    own = own.filter(
      ({ linkers: { total, items } }) =>
        total === items.length && items.every(({ sys }) => ids.has(sys.id)),
    );
  }
  return [root, ...blocks, ...own.map(({ item }) => item)];
}

/** What a copy of a block or page is made from. Files, other pages and shared entries stay linked. */
export async function readOriginals(studio: Studio, target: Ref): Promise<Originals> {
  const { space, store } = studio;
  // The server says what links where, so it must have every link that was just made.
  await store.saveAll();
  const [root, ...inside] = await ownEntries(studio, target);
  const original = (item: Item): NewEntry => {
    const pageFields = pageFieldsOf(item.entity, space)
      .map(({ id }) => id)
      .filter((id) => !refsIn(item.fields[id]).some((page) => page.id === root.id));
    const bases = outdatedBases(item, space);
    return {
      id: item.id,
      contentTypeId: contentTypeIdOf(item.entity) ?? '',
      fields: without(item.fields, [...pageFields, ...uniqueFields(item, space)]),
      metadata: item.entity.metadata,
      ...(bases.length > 0 && { translatedFrom: bases }),
    };
  };
  return [original(root), ...inside.map(original)];
}

/** The same entries under new ids, linked among themselves. */
export function copiesOf([root, ...inside]: Originals, rootId = newId()): Originals {
  const ids = new Map([[root.id, rootId], ...inside.map(({ id }) => [id, newId()] as const)]);
  const newIdOf = ({ kind, id }: Ref): string | undefined =>
    kind === 'Entry' ? ids.get(id) : undefined;
  const copy = (entry: NewEntry): NewEntry => ({
    ...entry,
    id: ids.get(entry.id) ?? entry.id,
    fields: mapValues(entry.fields, (byLocale = {}) =>
      mapValues(byLocale, (value) => relink(value, newIdOf)),
    ),
  });
  return [copy(root), ...inside.map(copy)];
}

/** Creates a block's copy as drafts. A page can have each anchor only once. */
export async function createBlockCopy(
  studio: Studio,
  originals: Originals,
  { keepsAnchors = false } = {},
): Promise<Ref> {
  const copies = copiesOf(originals);
  await createEntries(
    studio,
    copies.map((each) => ({
      ...each,
      fields: without(each.fields, keepsAnchors ? [] : anchorFields),
    })),
  );
  return entryRef(copies[0].id);
}

export async function duplicateBlock(studio: Studio, block: Ref): Promise<Ref> {
  return createBlockCopy(studio, await readOriginals(studio, block));
}
