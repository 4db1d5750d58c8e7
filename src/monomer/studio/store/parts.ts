// What belongs to a page, and so is published, restored and counted as changed with it.
import { addressedTypes } from '../../engine/site-config';
import {
  contentTypeIdOf,
  keyOf,
  refOf,
  refsIn,
  statusOf,
  type Entity,
  type Fields,
  type Ref,
} from '../data/entities';
import type { Readable, Space } from '../data/space';

const knownLinks = new WeakMap<Fields, Ref[]>();

/** Every keystroke walks the tree several times, and replaces the fields of one entry. */
export function linksOf({ fields }: Readable): Ref[] {
  const links = knownLinks.get(fields) ?? refsIn(fields);
  knownLinks.set(fields, links);
  return links;
}

export function hasAddress(typeId: string | undefined, { manifest }: Space): boolean {
  return Object.hasOwn(addressedTypes(manifest.site), typeId ?? '');
}

/** Whether entries of a type have a life of their own, as products, articles and terms do. */
export function standsAlone(typeId: string | undefined, space: Space): boolean {
  const { standalone = [] } = space.manifest.site;
  if (hasAddress(typeId, space) || standalone.includes(typeId ?? '')) return true;
  // A block may have a unique name or anchor, and still be nothing without its page.
  const fields = space.typeById(typeId)?.fields ?? [];
  return (
    fields.some(({ validations }) => validations?.some(({ unique }) => unique)) &&
    !space.manifest.variants.some(({ type }) => type === typeId)
  );
}

/** Tells what a root only refers to. An article that is one of a page's blocks is that page's own. */
export function referenceTest(root: Readable, space: Space): (linked: Entity) => boolean {
  const { blockFields = [] } = space.manifest.site.routes[contentTypeIdOf(root.entity) ?? ''] ?? {};
  const blocks = new Set(refsIn(blockFields.map((id) => root.fields[id])).map(({ id }) => id));
  return (linked) => {
    const type = contentTypeIdOf(linked);
    if (!type) return false;
    return blocks.has(linked.sys.id) ? hasAddress(type, space) : standsAlone(type, space);
  };
}

/** Someone took it away from visitors, which no other publish may undo unasked. */
export function isWithdrawn(entity: Entity): boolean {
  const status = statusOf(entity);
  const { firstPublishedAt, publishedCounter } = entity.sys;
  const wasOut = Boolean(firstPublishedAt) || Boolean(publishedCounter);
  return status === 'archived' || (status === 'draft' && wasOut);
}

export interface Parts<Node> {
  /** The root, then its blocks and pictures in reading order, each once. */
  parts: Node[];
  /** What they link to that has a life of its own, or was withdrawn. */
  apart: Node[];
  /** The links that `find` had nothing for. */
  unknown: Ref[];
}

export function partsOf<Node extends Readable>(
  root: Node,
  find: (ref: Ref) => Node | undefined,
  space: Space,
): Parts<Node> {
  const found: Parts<Node> = { parts: [], apart: [], unknown: [] };
  const isReference = referenceTest(root, space);
  const seen = new Set([keyOf(refOf(root.entity))]);
  const visit = (node: Node): void => {
    found.parts.push(node);
    for (const ref of linksOf(node)) {
      if (seen.has(keyOf(ref))) continue;
      seen.add(keyOf(ref));
      const child = find(ref);
      if (!child) found.unknown.push(ref);
      else if (isReference(child.entity) || isWithdrawn(child.entity)) found.apart.push(child);
      else visit(child);
    }
  };
  visit(root);
  return found;
}
