// The editor's document into Contentful's.
import { Mark, type Node } from '@tiptap/pm/model';
import { isRecord, listOf } from '../values';
import { cellSpans, dataOf, markNames, nodeNames, sourceOf, untouched, type Stored } from './nodes';

function storedName(names: ReadonlyMap<string, string>, name: string): string | undefined {
  return [...names].find(([, each]) => each === name)?.[0];
}

/** Splits a list wherever two neighbours do not belong together. */
function runsOf(nodes: readonly Node[], together: (one: Node, other: Node) => boolean) {
  const runs: [Node, ...Node[]][] = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    if (run && together(run[0], node)) run.push(node);
    else runs.push([node]);
  }
  return runs;
}

function markOf({ marks }: Node, name: string): Mark[] {
  return marks.filter(({ type }) => type.name === name);
}

function text(value: string, marks: readonly Mark[] = []): Stored {
  const [kept = {}] = marks.filter(({ type }) => type.name === 'kept').map(sourceOf);
  const known = marks.flatMap(({ type }) => storedName(markNames, type.name) ?? []);
  const all = [...known.map((type) => ({ type })), ...listOf(kept.marks)];
  return { nodeType: 'text', data: {}, ...kept, value, marks: all };
}

function texts(nodes: readonly Node[]): Stored[] {
  return runsOf(nodes, (one, other) => Mark.sameSet(one.marks, other.marks)).map((run) =>
    text(run.map((node) => node.text ?? '\n').join(''), run[0].marks),
  );
}

function inlines(nodes: readonly Node[]): Stored[] {
  const isKept = ({ type }: Node): boolean => type.name === 'keptInline';
  const together = (one: Node, other: Node): boolean =>
    !isKept(one) && !isKept(other) && Mark.sameSet(markOf(one, 'link'), markOf(other, 'link'));
  const stored = runsOf(nodes, together).flatMap((run): Stored[] => {
    const [link] = markOf(run[0], 'link');
    if (isKept(run[0])) return [sourceOf(run[0])];
    return link ? [{ ...sourceOf(link), content: texts(run) }] : texts(run);
  });

  // Contentful's own editor expects a text, even an empty one, on both sides of any other inline.
  const isText = (node?: Stored): boolean => node?.nodeType === 'text';
  const padded = stored.flatMap((node, index) =>
    isText(node) || isText(stored[index - 1]) ? [node] : [text(''), node],
  );
  return isText(padded.at(-1)) ? padded : [...padded, text('')];
}

function block(node: Node): unknown {
  if (untouched.has(node)) return untouched.get(node);
  const source = sourceOf(node);
  if (node.type.name === 'keptBlock') return source;

  const data = dataOf(source);
  const changedSpans = Object.entries(node.attrs).filter(
    ([key, span]) => cellSpans.includes(key) && span !== (data[key] ?? 1),
  );
  return {
    ...source,
    nodeType: storedName(nodeNames, node.type.name) ?? `heading-${String(node.attrs.level)}`,
    data: { ...data, ...Object.fromEntries(changedSpans) },
    content: node.inlineContent ? inlines(node.children) : node.children.map(block),
  };
}

export function isBlank({ type, childCount }: Node): boolean {
  return type.name === 'paragraph' && childCount === 0;
}

/** `previous` is the stored document, whose own data is kept. A blank document has no value. */
export function toDocument(doc: Node, previous: unknown): Stored | undefined {
  if (doc.children.every(isBlank)) return undefined;
  const root = isRecord(previous) ? previous : { nodeType: 'document', data: {} };
  return { ...root, content: doc.children.map(block) };
}
