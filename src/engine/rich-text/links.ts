import type { Block, Inline, Text } from '@contentful/rich-text-types';

type RichNode = Block | Inline | Text;

interface LinkData {
  target?: { sys?: { id?: string; linkType?: string } };
}

export function targetIdOf({ data }: { data?: LinkData }): string | undefined {
  return data?.target?.sys?.id;
}

/** The ids of the entries, or of the assets, that a document embeds or links to. */
export function linkedIds(node: RichNode, linkType: 'Entry' | 'Asset'): string[] {
  if (node.nodeType === 'text') return [];
  const { data }: { data?: LinkData } = node;
  const own = data?.target?.sys?.linkType === linkType ? targetIdOf(node) : undefined;
  return [own ?? [], ...node.content.map((child) => linkedIds(child, linkType))].flat();
}
