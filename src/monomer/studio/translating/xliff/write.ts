import { tidied, withoutUnsafe, type Code, type Cut, type Piece } from './passage';

export const xliffVersions = ['1.2', '2.0'] as const;
export type XliffVersion = (typeof xliffVersions)[number];

/** The namespace of the one element that Monomer adds. */
export const ownNamespace = 'urn:monomer:xliff:1';

export interface OutgoingUnit {
  id: string;
  passage: Cut['passages'][number];
  notes: string[];
  maxLength?: number;
}

export interface OutgoingFile {
  /** What it was made from, which tools hand back as it is. */
  original: string;
  sourceLanguage: string;
  targetLanguage: string;
  units: OutgoingUnit[];
  /** The sources that have structure, by their digests, for when they change before it is back. */
  skeletons: Record<string, unknown>;
}

function escaped(text: string): string {
  return withoutUnsafe(text).replace(/[<>&"]/g, (mark) => entities[mark] ?? mark);
}

const entities: Partial<Record<string, string>> = {
  '<': '&lt;',
  '>': '&gt;',
  '&': '&amp;',
  '"': '&quot;',
};

type Attributes = Record<string, string | number | undefined>;

function start(name: string, attributes: Attributes, end = '>'): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name}${given.map(([key, value]) => ` ${key}="${escaped(String(value))}"`).join('')}${end}`;
}

const codeTypes: Record<Code['kind'], { ctype: string; type: string; subType?: string }> = {
  bold: { ctype: 'bold', type: 'fmt', subType: 'xlf:b' },
  italic: { ctype: 'italic', type: 'fmt', subType: 'xlf:i' },
  underline: { ctype: 'underlined', type: 'fmt', subType: 'xlf:u' },
  format: { ctype: 'x-format', type: 'fmt' },
  link: { ctype: 'link', type: 'link' },
  embed: { ctype: 'x-embed', type: 'other' },
  break: { ctype: 'lb', type: 'fmt', subType: 'xlf:lb' },
  character: { ctype: 'x-character', type: 'other' },
};

function inline(piece: Piece, codes: readonly Code[], version: XliffVersion): string {
  if (typeof piece === 'string') return escaped(piece);
  const { edge, code: id } = piece;
  const { kind = 'format', about } = codes[id - 1] ?? {};
  const { ctype, ...typed } = codeTypes[kind];
  if (version === '1.2') {
    if (edge === 'close') return '</g>';
    return edge === 'open'
      ? start('g', { id, ctype })
      : start('x', { id, ctype, 'equiv-text': about }, '/>');
  }
  if (edge === 'close') return '</pc>';
  const canCopy = kind === 'link' || kind === 'embed' ? 'no' : undefined;
  const attributes = { id, ...typed, canCopy, canDelete: kind === 'break' ? undefined : 'no' };
  return edge === 'open'
    ? start('pc', { ...attributes, dispStart: about })
    : start('ph', { ...attributes, disp: about }, '/>');
}

function unitLines(unit: OutgoingUnit, version: XliffVersion): string[] {
  const { id, passage, maxLength } = unit;
  const pieces = tidied(passage.pieces).map((piece) => inline(piece, passage.codes, version));
  const source = `<source>${pieces.join('')}</source>`;
  const notes = unit.notes.map((note) => `<note>${escaped(note)}</note>`);
  if (version === '2.0') {
    return [
      start('unit', { id, name: id, 'xml:space': 'preserve' }),
      ...(notes.length > 0 ? [`  <notes>${notes.join('')}</notes>`] : []),
      `  <segment>${source}</segment>`,
      '</unit>',
    ];
  }
  const limit = maxLength && { maxwidth: maxLength, 'size-unit': 'char' };
  return [
    start('trans-unit', { id, resname: id, 'xml:space': 'preserve', ...limit }),
    ...[source, ...notes].map((line) => `  ${line}`),
    '</trans-unit>',
  ];
}

export function writeXliff(file: OutgoingFile, version: XliffVersion): string {
  const { original, sourceLanguage, targetLanguage } = file;
  // In ASCII and with no space, so that neither another encoding nor a new layout can alter it.
  const packed = JSON.stringify(file.skeletons).replace(
    /[^!-~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const kept = packed.replace(/[<>&]/g, (mark) => entities[mark] ?? mark);
  const own = `<m:sources xmlns:m="${ownNamespace}">${kept}</m:sources>`;
  const units = file.units.flatMap((unit) => unitLines(unit, version).map((line) => `    ${line}`));
  const lines =
    version === '2.0'
      ? [
          start('xliff', {
            xmlns: 'urn:oasis:names:tc:xliff:document:2.0',
            version,
            srcLang: sourceLanguage,
            trgLang: targetLanguage,
          }),
          `  ${start('file', { id: 'f1', original })}`,
          `    ${own}`,
          ...units,
        ]
      : [
          start('xliff', { xmlns: 'urn:oasis:names:tc:xliff:document:1.2', version }),
          `  ${start('file', {
            original,
            datatype: 'plaintext',
            'source-language': sourceLanguage,
            'target-language': targetLanguage,
          })}`,
          `    <header>${own}</header>`,
          '    <body>',
          ...units,
          '    </body>',
        ];
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...lines, '  </file>', '</xliff>', ''].join(
    '\n',
  );
}
