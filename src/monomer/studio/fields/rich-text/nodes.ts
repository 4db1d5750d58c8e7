// What both directions of the conversion share. "Stored" is Contentful's JSON.
import type { Mark, Node } from '@tiptap/pm/model';
import { linkTo, type Ref } from '../../data/entities';
import { isRecord, textOf } from '../values';

export type Stored = Record<string, unknown>;

/** The editor's names for Contentful's blocks. Headings are one node, with a level. */
export const nodeNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    paragraph: 'paragraph',
    'unordered-list': 'bulletList',
    'ordered-list': 'orderedList',
    'list-item': 'listItem',
    blockquote: 'blockquote',
    hr: 'horizontalRule',
    table: 'table',
    'table-row': 'tableRow',
    'table-cell': 'tableCell',
    'table-header-cell': 'tableHeader',
  }),
);

export const markNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    bold: 'bold',
    italic: 'italic',
    underline: 'underline',
    strikethrough: 'strike',
    code: 'code',
    superscript: 'superscript',
    subscript: 'subscript',
  }),
);

export const cellSpans = ['colspan', 'rowspan'];

/** ProseMirror keeps the very same object for a node that no edit touched, which finds its JSON. */
export const untouched = new WeakMap<Node, unknown>();

export function sourceOf({ attrs }: Pick<Node | Mark, 'attrs'>): Stored {
  const source: unknown = attrs.source;
  return isRecord(source) ? source : {};
}

export function dataOf({ data }: Stored): Stored {
  return isRecord(data) ? data : {};
}

export function uriOf(link: Stored): string {
  return textOf(dataOf(link).uri);
}

export function addressLink(uri: string): Stored {
  return { nodeType: 'hyperlink', data: { uri } };
}

export function pointingAt(nodeType: string, target: Ref): Stored {
  return { nodeType, data: { target: linkTo(target) } };
}
