// A passage is what a translator gets as one unit: words, with codes for all that is not words.
import equal from 'fast-deep-equal';

export interface Tag {
  edge: 'open' | 'close' | 'alone';
  /** Codes are numbered from 1, in the order in which the source opens them. */
  code: number;
}

export type Piece = string | Tag;

export interface Code {
  kind: 'bold' | 'italic' | 'underline' | 'format' | 'link' | 'embed' | 'break' | 'character';
  /** Where a link leads, or what is embedded, for the translator to see. */
  about?: string;
}

/** Why a translation's codes cannot be used. */
export class BrokenCode extends Error {
  constructor(
    readonly fault: 'lost' | 'unknown' | 'repeated' | 'tangled' | 'hollow',
    readonly code?: number,
  ) {
    super(`An inline code is ${fault}.`);
  }
}

/** XML cannot hold most of these, and tools take line ends for layout. */
const unsafe = /(\r\n|[^\t\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|[\u0085\u2028\u2029])/u;

export function withoutUnsafe(text: string): string {
  return text.replace(new RegExp(unsafe, 'gu'), ' ');
}

export function wordsIn(pieces: readonly Piece[]): string {
  return pieces.filter((piece) => typeof piece === 'string').join('');
}

/** Joins neighbouring words, and drops the space around the whole. */
export function tidied(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') joined.splice(-1, 1, last + piece);
    else joined.push(piece);
  }
  return joined
    .map((piece, index) => {
      if (typeof piece !== 'string') return piece;
      const begun = index === 0 ? piece.trimStart() : piece;
      return index === joined.length - 1 ? begun.trimEnd() : begun;
    })
    .filter((piece) => piece !== '');
}

/** Whether they differ in nothing but the amount of space. */
export function sayTheSame(one: readonly Piece[], other: readonly Piece[]): boolean {
  const bare = (pieces: readonly Piece[]): Piece[] =>
    tidied(pieces).map((piece) => (typeof piece === 'string' ? piece.replace(/\s+/g, ' ') : piece));
  return equal(bare(one), bare(other));
}

/** `Part` is what the field's own format is made of: text, HTML nodes or rich text nodes. */
export class Passage<Part> {
  readonly pieces: Piece[] = [];
  readonly codes: (Code & { isPair: boolean; build: (inner: Part[]) => Part[] })[] = [];

  constructor(private readonly textPart: (text: string) => Part) {}

  addText(text: string): void {
    for (const [index, part] of text.split(unsafe).entries()) {
      if (index % 2 === 0) this.pieces.push(part);
      else
        this.addAlone({ kind: /[\n\r]/.test(part) ? 'break' : 'character' }, () =>
          this.textPart(part),
        );
    }
  }

  addAlone(code: Code, build: () => Part): void {
    const number = this.codes.push({ ...code, isPair: false, build: () => [build()] });
    this.pieces.push({ edge: 'alone', code: number });
  }

  addPair(code: Code, build: (inner: Part[]) => Part[], addInner: () => void): void {
    const number = this.codes.push({ ...code, isPair: true, build });
    this.pieces.push({ edge: 'open', code: number });
    addInner();
    this.pieces.push({ edge: 'close', code: number });
  }

  /**
   * Codes may come in any order. Formatting may be repeated, and a line break repeated or left out.
   * Anything else throws `BrokenCode`.
   */
  build(pieces: readonly Piece[]): Part[] {
    const used = new Set<number>();
    const whole = { code: 0, parts: new Array<Part>(), start: 0 };
    const open = [whole];
    for (const [index, piece] of pieces.entries()) {
      const inner = open.at(-1) ?? whole;
      if (typeof piece === 'string') {
        inner.parts.push(this.textPart(piece));
        continue;
      }
      const { edge, code: number } = piece;
      const code = this.codes[number - 1];
      if (!code) throw new BrokenCode('unknown');
      if (code.isPair === (edge === 'alone')) throw new BrokenCode('tangled', number);
      if (edge === 'close') {
        if (inner.code !== number) throw new BrokenCode('tangled', number);
        if (code.kind === 'link' && this.isHollow(number, pieces.slice(inner.start + 1, index)))
          throw new BrokenCode('hollow', number);
        open.pop();
        open.at(-1)?.parts.push(...code.build(inner.parts));
        continue;
      }
      const isTarget = code.kind === 'link' || code.kind === 'embed';
      if (isTarget && used.has(number)) throw new BrokenCode('repeated', number);
      const link = open.find((each) => this.codes[each.code - 1]?.kind === 'link');
      if (isTarget && link && !this.inside(link.code).some((each) => equal(each, piece)))
        throw new BrokenCode('tangled', number);
      used.add(number);
      if (edge === 'open') open.push({ code: number, parts: [], start: index });
      else inner.parts.push(...code.build([]));
    }
    if (open.length > 1) throw new BrokenCode('tangled', open.at(-1)?.code);
    const lost = this.codes.findIndex(({ kind }, at) => kind !== 'break' && !used.has(at + 1));
    if (lost >= 0) throw new BrokenCode('lost', lost + 1);
    return whole.parts;
  }

  /** What the source has between the two ends of a pair. */
  private inside(code: number): Piece[] {
    const isEnd = (piece: Piece): boolean => typeof piece !== 'string' && piece.code === code;
    return this.pieces.slice(this.pieces.findIndex(isEnd) + 1, this.pieces.findLastIndex(isEnd));
  }

  private isHollow(code: number, translated: readonly Piece[]): boolean {
    return !wordsIn(translated).trim() && wordsIn(this.inside(code)).trim() !== '';
  }
}

export interface Cut {
  passages: readonly {
    pieces: readonly Piece[];
    codes: readonly Code[];
    build: (pieces: readonly Piece[]) => unknown;
  }[];
  /** The value with other words for each passage. `undefined` leaves one as it is, and `null` empties it. */
  join: (choose: (index: number) => readonly Piece[] | null | undefined) => unknown;
}
