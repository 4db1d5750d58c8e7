import equal from 'fast-deep-equal';
import { isRecord, listOf } from '../../../shared/values/json';
import { plainText, type RichTextNode } from '../../../shared/values/rich-text';
import { refsIn } from '../../data/entities';
import { Passage, wordsIn, type Code, type Cut } from './passage';

function textNode(value: string): RichTextNode {
  return { nodeType: 'text', value, marks: [], data: {} };
}

function isText(node: RichTextNode | undefined): boolean {
  return node?.nodeType === 'text';
}

function childrenOf({ content }: RichTextNode): RichTextNode[] {
  return listOf(content).filter(isRecord);
}

function withMark(node: RichTextNode, mark: unknown): RichTextNode {
  if (!isText(node)) {
    const isLink = String(node.nodeType).endsWith('hyperlink');
    return isLink ? { ...node, content: childrenOf(node).map((n) => withMark(n, mark)) } : node;
  }
  return { ...node, marks: [mark, ...listOf(node.marks).filter((each) => !equal(each, mark))] };
}

/** As editors store it: like runs are one, and text stands on both sides of a link. */
function normalised(nodes: readonly RichTextNode[]): RichTextNode[] {
  const result: RichTextNode[] = [];
  for (const node of nodes.filter(({ value }) => value !== '')) {
    const last = result.at(-1);
    if (last && isText(last) && isText(node) && equal(last.marks, node.marks))
      result.splice(-1, 1, { ...last, value: plainText(last) + plainText(node) });
    else result.push(...(isText(node) || isText(last) ? [] : [textNode('')]), node);
  }
  return isText(result.at(-1)) ? result : [...result, textNode('')];
}

function codeOfMark(mark: unknown): Code {
  const type = isRecord(mark) ? String(mark.type) : '';
  const isCommon = type === 'bold' || type === 'italic' || type === 'underline';
  return isCommon ? { kind: type } : { kind: 'format', about: type };
}

function add(passage: Passage<RichTextNode>, node: RichTextNode): void {
  if (isText(node)) {
    if (!node.value) return;
    const [mark, ...marks] = listOf(node.marks);
    if (mark === undefined) return passage.addText(plainText(node));
    const build = (inner: RichTextNode[]): RichTextNode[] => inner.map((n) => withMark(n, mark));
    return passage.addPair(codeOfMark(mark), build, () => add(passage, { ...node, marks }));
  }
  const uri = isRecord(node.data) ? node.data.uri : undefined;
  const about = typeof uri === 'string' ? uri : refsIn(node.data)[0]?.id;
  if (!String(node.nodeType).endsWith('hyperlink'))
    return passage.addAlone({ kind: 'embed', about }, () => node);
  passage.addPair(
    { kind: 'link', about },
    (inner) => [{ ...node, content: normalised(inner) }],
    () => childrenOf(node).forEach((child) => add(passage, child)),
  );
}

/** Blocks, and the entries and pictures between them, stay where they are. */
export function cutRichText(document: RichTextNode): Cut {
  const passages: Passage<RichTextNode>[] = [];
  type Rebuild = (choose: Parameters<Cut['join']>[0]) => RichTextNode;

  function visit(node: RichTextNode): Rebuild {
    const children = childrenOf(node);
    if (!children.some((child) => isText(child) || /hyperlink$/.test(String(child.nodeType)))) {
      const rebuilds = children.map(visit);
      return (choose) => ({ ...node, content: rebuilds.map((rebuild) => rebuild(choose)) });
    }
    const passage = new Passage(textNode);
    for (const child of children) add(passage, child);
    if (!wordsIn(passage.pieces).trim()) return () => node;
    const index = passages.push(passage) - 1;
    return (choose) => {
      const pieces = choose(index);
      if (pieces === undefined) return node;
      return { ...node, content: normalised(pieces ? passage.build(pieces) : []) };
    };
  }

  return { join: visit(document), passages };
}
