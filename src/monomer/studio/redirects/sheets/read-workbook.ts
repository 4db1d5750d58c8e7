// The texts of an Excel workbook, by the browser's own unpacker and XML parser.
import { sheetLimits, Unreadable } from './limits';

const signatures = { directoryEnd: 0x06054b50, entry: 0x02014b50 };
/** A stray cell far below the rest must not make rows for all that lies between. */
const lastRow = sheetLimits.rows * 20;

interface Member {
  isPacked: boolean;
  bytes: Uint8Array<ArrayBuffer>;
}

function membersOf(zip: Uint8Array<ArrayBuffer>): Map<string, Member> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const [short, long] = [
    (at: number) => view.getUint16(at, true),
    (at: number) => view.getUint32(at, true),
  ];
  let end = zip.length - 22;
  while (long(end) !== signatures.directoryEnd) end--;
  const members = new Map<string, Member>();
  for (
    let at = long(end + 16);
    long(at) === signatures.entry;
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32)
  ) {
    const name = new TextDecoder().decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
    const header = long(at + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    members.set(name, {
      isPacked: short(at + 10) !== 0,
      bytes: zip.subarray(start, start + long(at + 20)),
    });
  }
  return members;
}

function elements(parent: Document | Element | undefined, name: string): Element[] {
  return [...(parent?.getElementsByTagNameNS('*', name) ?? [])];
}

function textIn(element: Element): string {
  const runs = elements(element, 't').filter(
    ({ parentElement }) => parentElement?.localName !== 'rPh',
  );
  return runs.map(({ textContent }) => textContent).join('');
}

function rowsOf(sheet: Document, shared: readonly string[]): string[][] {
  const rows: string[][] = [];
  for (const row of elements(sheet, 'row')) {
    const cells: string[] = [];
    for (const cell of elements(row, 'c')) {
      const letters = /^[A-Z]+/.exec(cell.getAttribute('r') ?? '')?.[0];
      const column = letters
        ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
        : cells.length;
      const value = elements(cell, 'v')[0]?.textContent ?? textIn(cell);
      if (column < sheetLimits.columns)
        cells[column] = cell.getAttribute('t') === 's' ? (shared[Number(value)] ?? '') : value;
    }
    const number = Number(row.getAttribute('r')) || rows.length + 1;
    if (number <= lastRow)
      rows[number - 1] = Array.from(cells, (cell: string | undefined) => cell ?? '');
    else if (cells.some(Boolean)) throw new Unreadable('tooManyRows');
  }
  return Array.from(rows, (row: string[] | undefined) => row ?? []);
}

async function sheetsOf(zip: Uint8Array<ArrayBuffer>): Promise<string[][][]> {
  const members = membersOf(zip);
  let room = sheetLimits.unpackedMegabytes * 2 ** 20;
  async function read(name: string): Promise<Document | undefined> {
    const member = members.get(name);
    if (!member) return undefined;
    // A zip may understate its sizes, so they are counted as it is unpacked.
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        room -= chunk.length;
        if (room < 0) throw new Unreadable('tooLarge');
        controller.enqueue(chunk);
      },
    });
    const stored = new Blob([member.bytes]).stream();
    const plain = member.isPacked
      ? stored.pipeThrough(new DecompressionStream('deflate-raw'))
      : stored;
    const text = await new Response(plain.pipeThrough(counter)).text().catch(() => {
      throw new Unreadable(room < 0 ? 'tooLarge' : 'format');
    });
    return new DOMParser().parseFromString(text, 'application/xml');
  }

  const shared = elements(await read('xl/sharedStrings.xml'), 'si').map(textIn);
  const relations = elements(await read('xl/_rels/workbook.xml.rels'), 'Relationship');
  const sheets: string[][][] = [];
  for (const sheet of elements(await read('xl/workbook.xml'), 'sheet')) {
    const id = [...sheet.attributes].find(
      ({ localName, prefix }) => prefix && localName === 'id',
    )?.value;
    const target =
      relations.find((each) => each.getAttribute('Id') === id)?.getAttribute('Target') ?? '';
    const isShown = !sheet.getAttribute('state')?.toLowerCase().includes('hidden');
    const contents =
      isShown && (await read(target.startsWith('/') ? target.slice(1) : `xl/${target}`));
    if (contents) sheets.push(rowsOf(contents, shared));
  }
  if (sheets.length === 0) throw new Unreadable('format');
  return sheets;
}

/** The rows of each sheet that is not hidden. */
export function readWorkbook(zip: Uint8Array<ArrayBuffer>): Promise<string[][][]> {
  return sheetsOf(zip).catch((error: unknown) => {
    throw error instanceof Unreadable ? error : new Unreadable('format');
  });
}
