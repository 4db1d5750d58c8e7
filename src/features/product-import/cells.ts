// What a cell means for its field.
import { stripVTControlCharacters } from 'node:util';
import { casCheckDigit, casNumbers, normalCas } from '../catalogue/identifiers';
import { parseRange, type RangeName } from '../catalogue/ranges';
import { Unreadable } from './causes';
import { plain, type ImportField } from './headers';
import { uncalculated, type Cell } from './sheet';

/** An empty cell leaves a value as it is, so removing one takes this word. */
const clearWord = '[clear]';

/** Null removes the value. Lists of terms are still text here. */
export type Value = string | number | string[] | null;

const productTypes = {
  Product: 'product products produto produtos producto productos ingredient ingrediente',
  Formulation: 'formulation formulations formulacao formulacoes formulacion formulaciones formula',
};

const units = {
  Unit: 'unit units un und unidade unidades unidad',
  Kilo: 'kilo kilos kg kilogram quilo quilos quilograma kilogramo',
  Mill: 'mill ml millilitre milliliter mililitro',
  Gram: 'gram grams g grama gramas gramo gramos',
  Ton: 'ton tons t tonne tonelada toneladas',
  Piece: 'piece pieces pc peca pecas pieza piezas',
};

const nothing =
  /^(n\/?a|n\.[ad]\.?|n\/d|s\/[nd]|null|none|nan|tb[acd]|\\N|not (applicable|available)|n[aã]o se aplica|no aplica|[\p{Pd}−?._*…]+)$/iu;
const month = 'jan|ene|fe[bv]|mar|a[bp]r|ma[iy]|ju[ln]|a[gu][og]|se[pt]|o[cu]t|nov|d[ei][cz]';
const date = new RegExp(
  `^(\\d+/\\d+/\\d+|\\d{4}-\\d\\d-\\d\\d([ T].*)?|\\d+[-/ .]+(${month})\\.?([-/ ]\\d+)?|(${month})[-/ .]+\\d+)$`,
  'i',
);

function refuseDate(text: string): void {
  if (date.test(text)) throw new Unreadable((texts) => texts.becameDate(text));
}

function choice(text: string, choices: Record<string, string>): string {
  const found = Object.entries(choices).find(([, names]) => names.split(' ').includes(plain(text)));
  if (!found) throw new Unreadable((texts) => texts.choice(text, Object.keys(choices).join(', ')));
  return found[0];
}

function checkedCas(typed: string): string {
  const cas = normalCas(typed);
  if (!cas) throw new Unreadable((texts) => texts.casShape(typed));
  const digit = casCheckDigit(cas);
  if (!cas.endsWith(String(digit))) throw new Unreadable((texts) => texts.casDigit(cas, digit));
  return cas;
}

/** A well-written list stays as typed. */
function casList(text: string): string {
  refuseDate(text);
  const bare = text
    .replace(/\bCAS(?: ?(?:no|nº|rn)\.?)?[:#\s]*/gi, '')
    .replace(/(?<=\p{Pd}\d)\s+(?:(?:and|e|y|\+|&|\|)\s+)?(?=\d)/gu, ';')
    .replace(/(?<=\d)[.,]0+$/, '');
  const typed = casNumbers(bare);
  if (typed.length === 0) throw new Unreadable((texts) => texts.casShape(text));
  const checked = typed.map(checkedCas);
  return bare === text && String(checked) === String(typed)
    ? text.replace(/\s*\n\s*/g, '; ')
    : checked.join('; ');
}

/** It stays as typed, for the preview to show. */
function rangeIn(name: RangeName): (text: string) => string {
  return (text) => {
    refuseDate(text);
    if (parseRange(text, name)) return text;
    throw new Unreadable((texts) => (name === 'pHRange' ? texts.pH : texts.useLevel)(text));
  };
}

function productName(text: string): string {
  if (/\p{L}/u.test(text)) return text;
  throw new Unreadable((texts) => texts.noLetters(text));
}

function months(text: string): number {
  const [, number, unit = ''] =
    /^\+?(\d{1,4}(?:[.,]\d+e\+?0?\d|[.,]\d{1,2})?)\s*(\p{L}*)\.?$/iu.exec(text.normalize('NFKC')) ??
    [];
  const factor = /^(|m|mo|months?|mes|meses)$/.test(plain(unit))
    ? 1
    : /^(years?|yrs?|anos?)$/.test(plain(unit))
      ? 12
      : NaN;
  const count = Number(number?.replace(',', '.')) * factor;
  if (!Number.isInteger(count)) throw new Unreadable((texts) => texts.months(text));
  return count;
}

function sku(text: string): string {
  if (/^\d(?:[.,]\d+)?e\+\d+$/i.test(text))
    throw new Unreadable((texts) => texts.becameNumber(text));
  return text;
}

const readers: Partial<Record<ImportField, (text: string) => Value>> = {
  sku,
  casNumber: casList,
  productName,
  pHRange: rangeIn('pHRange'),
  useLevel: rangeIn('useLevel'),
  shelfLifeMonths: months,
  productType: (text) => choice(text, productTypes),
  sampleUnits: (text) => [
    ...new Set(
      text
        .split(/[;,|/\n]/)
        .filter(plain)
        .map((unit) => choice(unit, units)),
    ),
  ],
};

/** The cell's text, without what nobody can see. */
export function textOf(cell: Cell): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return stripVTControlCharacters(cell)
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\u2060\ufeff]|[^\P{Cc}\t\n]/gu, '')
    .trim();
}

/** Nothing for an empty cell. It throws for one that cannot be meant. */
export function readCell(cell: Cell, field: ImportField): Value | undefined {
  const text = textOf(cell);
  if (cell instanceof Date) throw new Unreadable((texts) => texts.becameDate(text));
  if (!text || nothing.test(text)) return undefined;
  if (text.toLowerCase() === clearWord) return null;
  if (text === uncalculated) throw new Unreadable((texts) => texts.uncalculated);
  if (/^#(ERROR_#?)?(N\/[AD]|[\p{Lu}/0¡¿_]+[!?])$/u.test(text))
    throw new Unreadable((texts) => texts.brokenCell(text));
  if (/\ufffd|Ã[\u00a1-\u00ad\u00b1-\u00ba]/.test(text))
    throw new Unreadable((texts) => texts.lostLetters(text.slice(0, 80)));
  return readers[field]?.(text) ?? text;
}
