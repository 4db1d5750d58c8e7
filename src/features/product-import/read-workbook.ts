import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { messageOf } from 'monomer/shared';
import { format, getFormatInfo } from 'numfmt';
import readXlsxFile from 'read-excel-file/node';
import { Unreadable } from './causes';
import { importLimits } from './limits';
import type { Cell, Sheet } from './sheet';
import { fillMerged, markUncalculated, positionOf, tags } from './sheet-xml';

const builtInFormats: Record<string, string> = { 9: '0%', 10: '0.00%' };

function unpack(bytes: Buffer): Unzipped {
  let total = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      total += originalSize;
      if (total <= importLimits.unpackedBytes) return /\.(xml|rels)$/.test(name);
      throw new Unreadable((texts) => texts.tooLarge(importLimits.unpackedBytes / 2 ** 20));
    },
  });
  if (!files['xl/workbook.xml']) {
    throw new Unreadable((texts) => texts.otherFormat(files['content.xml'] ? 'ODS' : 'ZIP'));
  }
  return files;
}

/** By style: the formats that change what a number says, as a percentage or leading zeros do. */
function tellingFormats(styles: string): (string | undefined)[] {
  const custom = new Map(
    [...tags(styles, 'numFmt')].map((tag) => [tag('numFmtId'), tag('formatCode')]),
  );
  const cellStyles = /cellXfs[^]*cellXfs/.exec(styles)?.[0] ?? '';
  return [...tags(cellStyles, 'xf')].map((tag) => {
    const code = custom.get(tag('numFmtId')) ?? builtInFormats[tag('numFmtId') ?? ''];
    return code && /%|^[^.,]*00[^.,]*$/.test(code) && !getFormatInfo(code).isDate
      ? code
      : undefined;
  });
}

/** Each sheet's source, and its formatted cells by "row column". The reader gives bare numbers only. */
function sourcesOf(files: Unzipped): { xml: string; formats: Map<string, string> }[] {
  const part = (name: string): string => strFromU8(files[name] ?? new Uint8Array());
  const formats = tellingFormats(part('xl/styles.xml'));
  const targets = new Map(
    [...tags(part('xl/_rels/workbook.xml.rels'), 'Relationship')].map((tag) => [
      tag('Id'),
      tag('Target'),
    ]),
  );
  return [...tags(part('xl/workbook.xml'), 'sheet')].map((sheet) => {
    const xml = part(`xl/${targets.get(sheet('id'))?.replace(/^\/?(xl\/)?/, '')}`);
    const cells = new Map<string, string>();
    for (const [, attributes = ''] of xml.matchAll(/<(?:\w+:)?c( [^>]*[^/>])>/g)) {
      const [row, column] = positionOf(/ r="(\w+)"/.exec(attributes)?.[1] ?? '');
      // The reader would fill every cell up to a stray one.
      if (row > importLimits.rows * 2 || column >= importLimits.columns) {
        throw new Unreadable((texts) => texts.tooManyRows(importLimits.rows, importLimits.columns));
      }
      const code = formats[Number(/ s="(\d+)"/.exec(attributes)?.[1])];
      if (code) cells.set(`${row} ${column}`, code);
    }
    return { xml, formats: cells };
  });
}

function cellOf(value: unknown, code?: string): Cell {
  if (value instanceof Date || typeof value === 'string') return value;
  if (typeof value !== 'number') return typeof value === 'boolean' ? String(value) : '';
  // Fifteen digits are all that a spreadsheet shows.
  const plain = (number: number): string => String(Number(number.toPrecision(15)));
  if (code?.includes('%')) return `${plain(value * 100)}%`;
  return code ? format(code, value) : plain(value);
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const files = unpack(bytes);
    const sources = sourcesOf(files);
    // The reader has no limit of its own, and a zip may understate its sizes.
    const sheets = await readXlsxFile(Buffer.from(zipSync(files, { level: 0 })));
    return sheets.map(({ sheet, data }, index) => {
      const { xml = '', formats } = sources[index] ?? {};
      const rows = data.map((cells, row) =>
        cells.map((value, column) => cellOf(value, formats?.get(`${row} ${column}`))),
      );
      markUncalculated(rows, xml);
      fillMerged(rows, xml);
      return { name: sheets.length > 1 ? sheet : undefined, rows };
    });
  } catch (error) {
    throw error instanceof Unreadable
      ? error
      : new Unreadable((texts) => texts.damaged(messageOf(error)));
  }
}
