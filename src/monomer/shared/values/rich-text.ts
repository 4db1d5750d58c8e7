import { isRecord, listOf } from './json';

export type RichTextNode = Record<string, unknown>;

/** The nodes that link to content, by where GraphQL lists their targets. */
export const linkNodeTypes = {
  entries: {
    block: 'embedded-entry-block',
    inline: 'embedded-entry-inline',
    hyperlink: 'entry-hyperlink',
  },
  assets: { block: 'embedded-asset-block', hyperlink: 'asset-hyperlink' },
  resources: {
    block: 'embedded-resource-block',
    inline: 'embedded-resource-inline',
    hyperlink: 'resource-hyperlink',
  },
} as const;

/** A node and all that it holds, in reading order. */
export function nodesOf(node: unknown): RichTextNode[] {
  return isRecord(node) ? [node, ...listOf(node.content).flatMap(nodesOf)] : [];
}

export function targetOf({ data }: RichTextNode): unknown {
  return isRecord(data) ? data.target : undefined;
}

/** Runs of text join up, and blocks stand on lines of their own. */
export function plainText(node: unknown): string {
  if (!isRecord(node)) return '';
  if (typeof node.value === 'string') return node.value;
  const children = listOf(node.content);
  const holdsText = children.some((child) => isRecord(child) && child.nodeType === 'text');
  return children.map(plainText).join(holdsText ? '' : '\n');
}

export function characterCount(document: unknown): number {
  const texts = nodesOf(document).map(({ value }) => (typeof value === 'string' ? value : ''));
  return [...texts.join('')].length;
}
