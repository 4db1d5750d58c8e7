export const xliffLimits = { bytes: 20 * 1024 * 1024, units: 10_000 } as const;

/** Why a whole file cannot be read. */
export class UnreadableFile extends Error {
  constructor(
    readonly fault:
      'tooLarge' | 'tooMany' | 'packed' | 'encoding' | 'notXml' | 'notXliff' | 'foreign',
    readonly detail = '',
  ) {
    super(`The file cannot be read: ${fault} ${detail}`.trim());
  }
}

/** XML names its own encoding: by its first bytes, or else in its declaration. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || (first !== 0 && second === 0)) return 'utf-16le';
  if (first === 0xfe || first === 0) return 'utf-16be';
  const head = new TextDecoder('latin1').decode(bytes.subarray(0, 200));
  const named = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)/.exec(head)?.[1] ?? 'utf-8';
  // Some tools declare the encoding that the text had in their memory.
  return /^utf-?(8|16)/i.test(named) ? 'utf-8' : named;
}

function decoded(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // An editor that saves as UTF-8 leaves the declaration alone, and no other text is valid UTF-8.
  for (const each of encoding.startsWith('utf-') ? [encoding] : ['utf-8', encoding]) {
    try {
      return new TextDecoder(each, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  throw new UnreadableFile('encoding', encoding.toUpperCase());
}

export function parseXml(bytes: Uint8Array): Element {
  if (bytes.length > xliffLimits.bytes) throw new UnreadableFile('tooLarge');
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) throw new UnreadableFile('packed');
  const text = decoded(bytes)
    .trim()
    .replace(/^<\?xml\s[^>]*>/, '');
  // No tool writes entities of its own, and a few lines of them can fill the memory.
  if (/<!DOCTYPE[^>[]*\[/.test(text.slice(0, text.search(/<[\w:]*xliff\b/))))
    throw new UnreadableFile('notXml', 'DOCTYPE');
  const parsed = new DOMParser().parseFromString(text, 'application/xml');
  const [failure] = parsed.getElementsByTagNameNS('*', 'parsererror');
  if (!failure) return parsed.documentElement;
  const said = (failure.querySelector('div') ?? failure).textContent;
  throw new UnreadableFile('notXml', said.trim().split('\n')[0]?.slice(0, 200));
}
