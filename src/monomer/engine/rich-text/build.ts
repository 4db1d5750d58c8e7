// Writes rich text documents in code, for samples, seeds and tests.
import {
  BLOCKS,
  INLINES,
  type Block,
  type Document,
  type Inline,
  type Text,
  type TopLevelBlock,
  type TopLevelBlockEnum,
} from '@contentful/rich-text-types';

type Phrase = string | Text | Inline;

function text(value: string, ...marks: string[]): Text {
  return { nodeType: 'text', value, marks: marks.map((type) => ({ type })), data: {} };
}

function phrases(parts: readonly Phrase[]): (Text | Inline)[] {
  return parts.map((part) => (typeof part === 'string' ? text(part) : part));
}

function block(nodeType: TopLevelBlockEnum, content: Block['content']): TopLevelBlock {
  return { nodeType, data: {}, content };
}

export function bold(value: string): Text {
  return text(value, 'bold');
}

export function hyperlink(label: string, uri: string): Inline {
  return { nodeType: INLINES.HYPERLINK, data: { uri }, content: [text(label)] };
}

export function paragraph(...parts: Phrase[]): TopLevelBlock {
  return block(BLOCKS.PARAGRAPH, phrases(parts));
}

export function subheading(value: string): TopLevelBlock {
  return block(BLOCKS.HEADING_3, [text(value)]);
}

export function bullets(...items: string[]): TopLevelBlock {
  const listItems = items.map((item) => ({
    nodeType: BLOCKS.LIST_ITEM,
    data: {},
    content: [paragraph(item)],
  }));
  return block(BLOCKS.UL_LIST, listItems);
}

/** A document; a string stands for a paragraph. */
export function richDocument(...parts: (string | TopLevelBlock)[]): Document {
  const content = parts.map((part) => (typeof part === 'string' ? paragraph(part) : part));
  return { nodeType: BLOCKS.DOCUMENT, data: {}, content };
}
