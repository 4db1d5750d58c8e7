import type { Block, Document, Inline, Text } from '@contentful/rich-text-types';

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

/** A copy of a document in which each hyperlink's address has gone through `resolve`. */
export function withResolvedHyperlinks(
  document: Document,
  resolve: (uri: string) => string | undefined,
): Document {
  const visit = (node: RichNode): void => {
    if (node.nodeType === 'text') return;
    const uri: unknown = node.data.uri;
    if (typeof uri === 'string') node.data.uri = resolve(uri);
    node.content.forEach(visit);
  };
  const copy = structuredClone(document);
  visit(copy);
  return copy;
}
