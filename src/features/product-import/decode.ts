// Turns a text file's bytes into its text: UTF-8, UTF-16 with its mark, or else Windows-1252.
import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { Unreadable } from './causes';

/** What no decoding of a sound file gives. */
const undecoded = /[\0\u0080-\u009f\ufffd]/;

/** Any bytes pass for Windows-1252, so another encoding shows only as what nobody would write. */
const misread =
  /\p{L}[‚ƒ„†‡ˆ‰‹›¡¢£¤¥]\p{L}|\p{Ll}[ŽÆ]|[À-ÿ]{5}|â€|Â[\u00a0-¿]|[ÎÏ][±-¼]|Ã[¡-ª±-º¼]/u;

/** A Mac's accents pass for these marks inside a word, and an MS-DOS Á for the micro sign. */
const markInWord = /\p{Ll}[—–“”•˜]\p{Ll}|(?:\p{L}{2}|[^\P{L}dlo])’(?![st]\b)\p{L}|µ\p{Ll}{4}/iu;
const accentInWord = /\p{L}[à-ÿ]/u;

/** The text, with no byte order mark and with one kind of line end. */
export function decodeText(bytes: Buffer): string {
  const isUnicode = isUtf8(bytes);
  const text = legacyHookDecode(bytes, isUnicode ? 'utf-8' : 'windows-1252')
    .replaceAll('\uFEFF', '')
    .replace(/\r*\n|\r/g, '\n')
    .replace(/\p{Cc}(?<![\t\n\u0080-\u009f])\s*$/u, '');
  // UTF-16 begins with one of these two bytes.
  const isGuessed = !isUnicode && bytes[0] !== 0xff && bytes[0] !== 0xfe;
  const doubts = accentInWord.test(text) ? [misread] : [misread, markInWord];
  const damage = [undecoded, ...(isGuessed ? doubts : [])]
    .map((each) => each.exec(text))
    .find(Boolean);
  if (!damage) return text;
  const row = text.slice(0, damage.index).split('\n').length;
  throw new Unreadable((texts) => texts.encoding, { row });
}
