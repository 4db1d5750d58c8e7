// The words and codes of a source or a target, in the elements of either version.
import { tidied, type Piece, type Tag } from './passage';

/** A code under the name that the file gives it, which a tool may have changed. */
interface NamedTag extends Pick<Tag, 'edge'> {
  name: string;
}

export type Token = string | NamedTag;

const maxDepth = 60;

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

function nameOf(element: Element, ...attributes: string[]): string {
  return attributes.map((name) => element.getAttribute(name)).find(Boolean) ?? '';
}

function character(hex: string): string {
  const point = Number.parseInt(hex, 16);
  return point <= 0x10ffff ? String.fromCodePoint(point) : '';
}

/** Trados and memoQ keep the words that a reviser struck out. */
function isStruckOut(marker: Element): boolean {
  const attributes = [...marker.attributes].map(({ localName, value }) => `${localName}=${value}`);
  return attributes.some((each) => each === 'mtype=x-sdl-deleted' || each === 'tctype=del');
}

function tokensOf(node: Node, depth: number): Token[] {
  if (!isElement(node)) {
    const isText = node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE;
    return isText ? [node.textContent ?? ''] : [];
  }
  if (depth > maxDepth) return [{ edge: 'alone', name: 'too deep' }];
  const inner = (): Token[] => [...node.childNodes].flatMap((child) => tokensOf(child, depth + 1));
  const name = nameOf(node, 'copyOf', 'startRef', 'rid', 'id');
  switch (node.localName) {
    case 'g':
    case 'pc':
      return [{ edge: 'open', name }, ...inner(), { edge: 'close', name }];
    case 'bpt':
    case 'bx':
    case 'sc':
      return [{ edge: 'open', name }];
    case 'ept':
    case 'ex':
    case 'ec':
      return [{ edge: 'close', name }];
    case 'it':
      return [{ edge: node.getAttribute('pos')?.startsWith('o') ? 'open' : 'close', name }];
    case 'x':
    case 'ph':
      return [{ edge: 'alone', name }];
    case 'cp':
      return [character(nameOf(node, 'hex'))];
    default:
      return isStruckOut(node) ? [] : inner();
  }
}

export function tokensIn(element: Element): Token[] {
  return [...element.childNodes].flatMap((child) => tokensOf(child, 0));
}

/** Stands for a line end and its indentation, until it is known whether a space belongs there. */
const layout = '\n';

/** Line breaks travel as codes, so a line end in the file is only its layout. */
function withoutLayout(pieces: readonly Piece[]): Piece[] {
  const marked = tidied(pieces).map((piece) =>
    typeof piece === 'string'
      ? piece
          .split(/\r\n?|\n/)
          .map((line, index, lines) => {
            const begun = index > 0 ? line.trimStart() : line;
            return index < lines.length - 1 ? begun.trimEnd() : begun;
          })
          .join(layout)
          .replace(/\n+/g, layout)
      : piece,
  );
  const edgeAt = (index: number): string | undefined => {
    const piece = marked[index];
    return typeof piece === 'object' ? piece.edge : undefined;
  };
  return tidied(
    marked.map((piece, index) => {
      if (typeof piece !== 'string') return piece;
      const begun = edgeAt(index - 1) === 'open' ? piece.replace(/^\n/, '') : piece;
      const ended = edgeAt(index + 1) === 'close' ? begun.replace(/\n$/, '') : begun;
      return ended.replace(/\n(?=[.,)\]])|(?<=[([¿¡])\n/g, '').replaceAll(layout, ' ');
    }),
  );
}

/** Numbers the codes of both as the source opens them. One that the source lacks gets 0. */
export function numbered(
  source: readonly Token[],
  target: readonly Token[],
): Record<'source' | 'target', Piece[]> {
  const keyOf = ({ edge, name }: NamedTag): string => `${edge === 'alone'} ${name}`;
  const numbers = new Map<string, number>();
  const closers = new Map<string, number>();
  const open: number[] = [];
  for (const tag of source.filter((token) => typeof token !== 'string')) {
    // Without `rid`, the two ends of a pair may have ids of their own.
    if (tag.edge === 'close') closers.set(keyOf(tag), open.pop() ?? 0);
    else if (!numbers.has(keyOf(tag))) numbers.set(keyOf(tag), numbers.size + 1);
    if (tag.edge === 'open') open.push(numbers.get(keyOf(tag)) ?? 0);
  }
  const pieces = (tokens: readonly Token[]): Piece[] =>
    withoutLayout(
      tokens.map((token) => {
        if (typeof token === 'string') return token;
        const closed = token.edge === 'close' ? closers.get(keyOf(token)) : undefined;
        return { edge: token.edge, code: closed ?? numbers.get(keyOf(token)) ?? 0 };
      }),
    );
  return { source: pieces(source), target: pieces(target) };
}
