// Contentful's document into the editor's. Whatever the schema cannot hold is kept whole.
import { Fragment, type Mark, type Node, type NodeType, type Schema } from '@tiptap/pm/model';
import equal from 'fast-deep-equal';
import { isRecord, listOf, textOf } from '../values';
import { headingLevels, type Allowed } from './allowed';
import { linkNodeTypes } from './extensions';
import { cellSpans, dataOf, markNames, nodeNames, untouched, type Stored } from './nodes';

function isText(node: unknown): node is Stored & { value: string } {
  return isRecord(node) && node.nodeType === 'text' && typeof node.value === 'string';
}

class Reader {
  constructor(
    private readonly schema: Schema,
    private readonly allowed: Allowed,
  ) {}

  blocks(parent: NodeType, children: readonly unknown[]): Node[] {
    return children.map((child) => {
      const known = isRecord(child) ? this.block(child) : undefined;
      const fits = known && parent.contentMatch.matchType(known.type);
      const node = fits ? known : this.schema.node('keptBlock', { source: child });
      untouched.set(node, child);
      return node;
    });
  }

  private block({ nodeType, content, ...rest }: Stored): Node | undefined {
    const level = headingLevels(this.allowed).find((each) => nodeType === `heading-${each}`);
    const name = level ? 'heading' : nodeNames.get(textOf(nodeType));
    const type = name && this.schema.nodes[name];
    if (!type) return undefined;

    const children = type.inlineContent
      ? listOf(content).flatMap((child) => this.inline(child))
      : this.blocks(type, listOf(content));
    const fragment = Fragment.from(children);
    if (!type.validContent(fragment)) return undefined;

    const spans = Object.entries(dataOf(rest)).filter(
      ([key, span]) => cellSpans.includes(key) && Number.isInteger(span) && Number(span) > 0,
    );
    const source = equal(rest, { data: {} }) ? null : rest;
    return type.create({ ...Object.fromEntries(spans), level, source }, fragment);
  }

  private inline(node: unknown): Node[] {
    if (isText(node)) return this.text(node, []);
    if (isRecord(node) && linkNodeTypes.includes(textOf(node.nodeType))) {
      const { content, ...source } = node;
      const texts = listOf(content);
      if (texts.every(isText) && texts.some(({ value }) => value)) {
        return texts.flatMap((text) => this.text(text, [this.schema.mark('link', { source })]));
      }
    }
    return [this.schema.node('keptInline', { source: node })];
  }

  private text({ nodeType, value, marks, ...rest }: Stored, outer: Mark[]): Node[] {
    const known = listOf(marks).flatMap((mark) => this.mark(mark) ?? []);
    const source = { ...rest, marks: listOf(marks).filter((mark) => !this.mark(mark)) };
    const kept = equal(source, { data: {}, marks: [] })
      ? []
      : [this.schema.mark('kept', { source })];
    const all = [...new Set([...outer, ...known, ...kept])];
    return textOf(value)
      .split(/(\n)/)
      .filter(Boolean)
      .map((part) =>
        part === '\n' ? this.schema.node('hardBreak', null, [], all) : this.schema.text(part, all),
      );
  }

  private mark(mark: unknown): Mark | undefined {
    const isPlain = isRecord(mark) && Object.keys(mark).length === 1;
    const name = isPlain ? markNames.get(textOf(mark.type)) : undefined;
    return name ? this.schema.marks[name]?.create() : undefined;
  }
}

export function fromDocument(value: unknown, schema: Schema, allowed: Allowed): Node {
  const content = listOf(isRecord(value) && value.content);
  const blocks = new Reader(schema, allowed).blocks(schema.topNodeType, content);
  return schema.topNodeType.create(null, blocks.length > 0 ? blocks : schema.node('paragraph'));
}
