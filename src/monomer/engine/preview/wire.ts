// Fragments alias `cardsCollection` to `cards`. An editor knows only the schema's names.
import { z } from 'zod';
import { contentTypeOf, type ContentModel } from '../content/model';
import type { RawNode } from '../content/replies';
import type { FetchedContent } from '../loading/assembler';
import type { WireNode } from './protocol';

const wireNodes = z.array(
  z.looseObject({ __typename: z.string(), sys: z.object({ id: z.string() }) }),
);

function renamed(node: RawNode, model: ContentModel, from: string, to: string): RawNode {
  const fields = Object.entries(model[contentTypeOf(model, node.__typename) ?? '']?.fields ?? {});
  const copy = { ...node };
  for (const [name, kind] of fields) {
    if (kind !== 'entries' && kind !== 'assets') continue;
    copy[name + to] = node[name + from];
    copy[name + from] = undefined;
  }
  return copy;
}

export function toWire({ entries, embedded }: FetchedContent, model: ContentModel): WireNode[] {
  const others = [...embedded.values()].filter(
    ({ __typename, sys }) => __typename === 'Asset' || !entries.has(sys.id),
  );
  return [...entries.values(), ...others].map((node) => renamed(node, model, '', 'Collection'));
}

/** What an editor sent, if it has the right shape. */
export function parseWire(data: unknown): WireNode[] | undefined {
  return wireNodes.safeParse(data).data;
}

export function wireKey({ __typename, sys }: WireNode): string {
  return `${__typename === 'Asset' ? 'Asset' : 'Entry'} ${sys.id}`;
}

/** A later node replaces an earlier one with its id. */
export function latestNodes(...lists: (readonly WireNode[])[]): WireNode[] {
  return [...new Map(lists.flat().map((node) => [wireKey(node), node])).values()];
}

export function fromWire(nodes: readonly WireNode[], model: ContentModel): FetchedContent {
  const entries = new Map<string, RawNode>();
  const embedded = new Map<string, RawNode>();
  for (const node of nodes) {
    embedded.set(wireKey(node), node);
    if (node.__typename !== 'Asset')
      entries.set(node.sys.id, renamed(node, model, 'Collection', ''));
  }
  return { entries, embedded, failures: new Map() };
}
