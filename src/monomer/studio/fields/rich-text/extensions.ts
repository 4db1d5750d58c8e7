// The editor's schema holds only what the field allows, so typing and pasting can add nothing else.
import {
  Extension,
  Mark,
  Node,
  type AnyExtension,
  type Attribute,
  type NodeViewRenderer,
} from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import { safeUrl } from '../../../engine/links';
import { isRecord, textOf } from '../values';
import { headingLevels, type Allowed } from './allowed';
import { addressLink, nodeNames, sourceOf, uriOf } from './nodes';

export const linkNodeTypes = [
  'hyperlink',
  'entry-hyperlink',
  'asset-hyperlink',
  'resource-hyperlink',
];

function readSource(element: HTMLElement): Record<string, unknown> | null {
  try {
    const parsed: unknown = JSON.parse(element.dataset.source ?? '');
    return isRecord(parsed) ? parsed : null;
  } catch {
    return null;
  }
}

/** The stored JSON that the editor has no use for. It is rendered so that it survives cut and paste. */
const source: Attribute = {
  default: null,
  keepOnSplit: false,
  parseHTML: readSource,
  renderHTML: (attrs) => (attrs.source ? { 'data-source': JSON.stringify(attrs.source) } : {}),
};

function linkMark({ nodes }: Allowed): Mark {
  const parseHTML = (element: HTMLElement): object | null => {
    const uri = safeUrl(element.getAttribute('href') ?? '');
    const link = readSource(element) ?? (uri ? addressLink(uri) : null);
    return nodes.includes(textOf(link?.nodeType)) ? link : null;
  };
  return Mark.create({
    name: 'link',
    priority: 1000,
    inclusive: false,
    addAttributes: () => ({ source: { ...source, parseHTML } }),
    parseHTML: () => [{ tag: 'a', getAttrs: (element) => (parseHTML(element) ? null : false) }],
    renderHTML: ({ mark, HTMLAttributes }) => [
      'a',
      { ...HTMLAttributes, href: safeUrl(uriOf(sourceOf(mark))) },
      0,
    ],
  });
}

function scriptMark(name: string, tag: string): Mark {
  return Mark.create({ name, parseHTML: () => [{ tag }], renderHTML: () => [tag, 0] });
}

/** Carries a text's unknown marks and its data. */
const keptMark = Mark.create({
  name: 'kept',
  addAttributes: () => ({ source }),
  parseHTML: () => [{ tag: 'span[data-kept-mark]' }],
  renderHTML: ({ HTMLAttributes }) => ['span', { ...HTMLAttributes, 'data-kept-mark': '' }, 0],
});

/** An embed or an unknown node: stored whole, and moved or removed only as a whole. */
function keptNode(place: 'Block' | 'Inline', view?: NodeViewRenderer): Node {
  const tag = place === 'Block' ? 'div' : 'span';
  return Node.create({
    name: `kept${place}`,
    group: place.toLowerCase(),
    inline: place === 'Inline',
    atom: true,
    addAttributes: () => ({ source }),
    addNodeView: view && (() => view),
    parseHTML: () => [{ tag: `${tag}[data-kept][data-source]` }],
    renderHTML: ({ HTMLAttributes }) => [tag, { ...HTMLAttributes, 'data-kept': '' }],
  });
}

function starterKit(allowed: Allowed): AnyExtension {
  const node = (type: string) => allowed.nodes.includes(type) && {};
  const mark = (type: string) => allowed.marks.includes(type) && {};
  const levels = headingLevels(allowed);
  const contents: Record<string, string | undefined> = {
    doc: node('table') ? '(block | table)+' : undefined,
    blockquote: allowed.keepsUnknown ? '(paragraph | keptBlock)+' : undefined,
    listItem: 'block+',
  };
  const fit = (extension: AnyExtension): AnyExtension => {
    const content = contents[extension.name];
    if (extension instanceof Node && content) return extension.extend({ content });
    // In Contentful, code may also be bold or a link.
    const isCode = extension instanceof Mark && extension.name === 'code';
    return isCode ? extension.extend({ excludes: 'code' }) : extension;
  };

  return StarterKit.extend({
    addExtensions() {
      return this.parent?.().map(fit) ?? [];
    },
  }).configure({
    // Undo belongs to the store, and opening a document must not add a paragraph to it.
    undoRedo: false,
    trailingNode: false,
    codeBlock: false,
    link: false,
    heading: levels.length > 0 && { levels },
    bulletList: node('unordered-list'),
    orderedList: node('ordered-list'),
    listItem: node('unordered-list') || node('ordered-list'),
    listKeymap: node('unordered-list') || node('ordered-list'),
    blockquote: node('blockquote'),
    horizontalRule: node('hr'),
    bold: mark('bold'),
    italic: mark('italic'),
    underline: mark('underline'),
    strike: mark('strikethrough'),
    code: mark('code'),
  });
}

function tables({ nodes }: Allowed): AnyExtension[] {
  const lists = ['unordered-list', 'ordered-list'].filter((type) => nodes.includes(type));
  const names = ['paragraph', 'keptBlock', ...lists.map((type) => nodeNames.get(type))];
  const content = `(${names.join(' | ')})+`;
  return [
    Table.extend({ group: 'topLevel' }),
    TableRow,
    TableCell.extend({ content }),
    TableHeader.extend({ content }),
  ];
}

const blockSources = Extension.create({
  name: 'blockSources',
  addGlobalAttributes: () => [
    { types: ['heading', ...nodeNames.values()], attributes: { source } },
  ],
});

export function extensionsFor(allowed: Allowed, keptView?: NodeViewRenderer): AnyExtension[] {
  const scripts = [scriptMark('superscript', 'sup'), scriptMark('subscript', 'sub')];
  const keepers = [
    blockSources,
    keptMark,
    keptNode('Block', keptView),
    keptNode('Inline', keptView),
  ];
  return [
    starterKit(allowed),
    linkMark(allowed),
    ...scripts.filter(({ name }) => allowed.marks.includes(name)),
    ...(allowed.nodes.includes('table') ? tables(allowed) : []),
    ...(allowed.keepsUnknown ? keepers : []),
  ];
}
