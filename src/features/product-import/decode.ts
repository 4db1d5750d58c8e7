// Turns a text file's bytes into its text, whatever program saved it.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const marks: [hex: string, encoding: string][] = [
  ['fffe0000', 'utf32le'],
  ['0000feff', 'utf32be'],
  ['fffe', 'utf16le'],
  ['feff', 'utf16be'],
];

/** What Excel writes on Windows, on a Mac, and as "CSV (MS-DOS)". The first wins a tie. */
const legacyEncodings = ['windows-1252', 'macintosh', 'cp850'];

function wideEncoding(bytes: Buffer): string | undefined {
  const head = bytes.subarray(0, 200);
  const marked = marks.find(([hex]) => head.toString('hex').startsWith(hex));
  if (marked) return marked[1];
  // With no mark, plain letters leave every second byte zero.
  const zeros = (parity: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > head.length / 4) return 'utf16le';
  return zeros(0) > head.length / 4 ? 'utf16be' : undefined;
}

/** Counts what Portuguese, Spanish and English would have, less what they never do. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const usual = count(
    /[áàâãçéêíñóôõúü]|(?<=\d ?)[°–µ]|(?<=\p{L})[®™]|(?<!\p{L})[“‘¿¡]|”(?!\p{L})|’(?=s\b)/giu,
  );
  const misplaced = count(/\p{Ll}(?=\P{ASCII})\p{Lu}|(?<!\p{L})[àç]\p{L}/gu);
  return usual - 2 * misplaced;
}

function decodeLegacy(bytes: Buffer): string {
  // Files that were pasted together may have some lines in UTF-8.
  const lines = bytes
    .toString('latin1')
    .split(/(?<=[\r\n])/)
    .map((line) => Buffer.from(line, 'latin1'));
  const legacy = Buffer.concat(lines.filter((line) => !isUtf8(line)).slice(0, 2000));
  const scores = legacyEncodings.map((encoding) => plausibility(iconv.decode(legacy, encoding)));
  const best = legacyEncodings[scores.indexOf(Math.max(...scores))] ?? 'windows-1252';
  return lines.map((line) => iconv.decode(line, isUtf8(line) ? 'utf8' : best)).join('');
}

/** The text, with no byte order mark and with one kind of line end. */
export function decodeText(bytes: Buffer): string {
  const encoding = wideEncoding(bytes) ?? (isUtf8(bytes) ? 'utf8' : undefined);
  const text = encoding ? iconv.decode(bytes, encoding) : decodeLegacy(bytes);
  return text
    .replaceAll('\uFEFF', '')
    .replace(/\r*\n|\r/g, '\n')
    .replace(/\p{Cc}(?<![\t\n])\s*$/u, '');
}
