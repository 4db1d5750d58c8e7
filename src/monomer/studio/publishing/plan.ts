import type { Studio } from '../context';
import { keyOf, pathOf, refsIn, statusOf, type Entity, type Ref } from '../data/entities';
import type { Item } from '../store/draft';
import { loadTree } from '../store/tree';
import { findAddressProblems } from './address-problems';
import { differencesOf, type Difference } from './differences';
import { findProblems, type Problem } from './problems';

export interface Step {
  item: Item;
  /** Against the published version. Absent for what has none. */
  differences?: Difference[];
}

export interface Plan {
  /** Children before their parents, so that visitors never meet a dead link. The root is last. */
  steps: Step[];
  problems: Problem[];
  /** Linked pages that visitors cannot open. They are not published along. */
  draftPages: Item[];
  /** The addresses of such pages, where a link names them by a typed address. */
  draftPaths: string[];
}

/** The reverse of reading order. */
function childrenFirst(root: Item, items: readonly Item[]): Item[] {
  const waiting = new Map(items.map((item) => [keyOf(item), item]));
  const visit = (ref: Ref): Item[] => {
    const item = waiting.get(keyOf(ref));
    waiting.delete(keyOf(ref));
    return item ? [...refsIn(item.fields).toReversed().flatMap(visit), item] : [];
  };
  return visit(root);
}

async function stepOf(item: Item, { api, space }: Studio): Promise<Step> {
  const status = statusOf(item.entity);
  if (status === 'published') return { item, differences: [] };
  if (status !== 'changed') return { item };
  const [, collection] = pathOf(item).split('/');
  const { items } = await api<{ items: Entity[] }>(`/public/${collection}`, {
    query: { 'sys.id[in]': item.id },
  });
  return { item, differences: differencesOf(item, items[0]?.fields ?? {}, space) };
}

/** What publishing an entry with its unpublished children would do, from the server's latest. */
export async function planPublish(target: Ref, studio: Studio): Promise<Plan> {
  const { store, space } = studio;
  await store.saveAll();
  const { items, linkedPages } = await loadTree(target, store, space, { refresh: true });
  const [root] = items;
  const due = (root ? childrenFirst(root, items) : []).filter(
    (item) => statusOf(item.entity) !== 'published' || item.saveState !== 'saved',
  );
  // The root goes out with any child, so that each publish is one version in its history.
  if (root && due.length > 0 && !due.includes(root)) due.push(root);

  const [steps, problems] = await Promise.all([
    Promise.all(due.map((item) => stepOf(item, studio))),
    Promise.all(due.map((item) => findProblems(item, studio))),
  ]);
  const { problems: ofAddresses, draftPaths } = await findAddressProblems(steps, studio);
  const draftPages = linkedPages.filter(({ entity }) => !entity.sys.publishedVersion);
  return { steps, problems: [...problems, ofAddresses].flat(), draftPages, draftPaths };
}
