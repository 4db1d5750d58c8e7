import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import contentModel from '../../../content-model/model.json';
import { causes } from './causes';
import { exportFormats, writeRows } from './export';
import { importFields, isTranslated, readHeader } from './headers';
import { importLimits } from './limits';
import { columnName, parseProducts } from './parse-products';

async function read(file: string | Uint8Array) {
  const { products, problems, warnings } = parseProducts(Buffer.from(file), 'pt-BR');
  const told = (list: typeof problems) =>
    list.map(({ row, column, reason }) =>
      [row, column, reason(causes.en)].filter(Boolean).join(' | '),
    );
  return {
    rows: products.map(({ cells }) =>
      Object.fromEntries(cells.map((it) => [columnName(it.field, it.locale), it.value])),
    ),
    problems: told(problems),
    warnings: told(warnings),
  };
}

const lotion = { sku: 'P1', productName: 'Loção, Óleo', pHRange: '5,5-7,0' };
const semicolons = 'sku;productName;pHRange\r\nP1;Loção, Óleo;5,5-7,0\r\n';

test.each<[string, string | Uint8Array]>([
  ['UTF-8 with a mark', `\uFEFF${semicolons}`],
  ['Windows-1252', iconv.encode(semicolons, 'windows-1252')],
  ['an end-of-file mark', iconv.encode(`${semicolons}\x1a`, 'windows-1252')],
  ['UTF-16 with tabs', iconv.encode(semicolons.replaceAll(';', '\t'), 'utf16le', { addBOM: true })],
  ['big-endian UTF-16', iconv.encode(semicolons, 'utf16be', { addBOM: true })],
  ['decomposed accents', semicolons.normalize('NFD')],
  ['commas and padded quotes', 'sku, productName, pHRange\n"P1", "Loção, Óleo" , "5,5-7,0"'],
  ['single quotes', "'sku','productName','pHRange'\n'P1','Loção, Óleo','5,5-7,0'"],
  ['a title, empty rows and a separator line', `sep=;\nLista, 2026;;\n\n${semicolons};;\n\n`],
  ['a row counter and a repeated header', '|sku|name|ph\n|sku|name|ph\n0|P1|Loção, Óleo|5,5-7,0'],
  ['Portuguese labels', 'CÓDIGO;Nome do produto *;Faixa de pH\nP1;Loção, Óleo;5,5-7,0'],
  ['Spanish labels', 'Código;Nombre;Rango de pH\n="P1";Loção, Óleo;5,5-7,0'],
])('reads %s', async (_, file) => {
  expect(await read(file)).toEqual({ rows: [lotion], problems: [], warnings: [] });
});

test.each([
  'Petrolatum – white',
  'Säure',
  'Loção',
  '25 °C ± 2',
  'L’Huile d’œillet™',
  'MAÇÃ®',
  '5 µm, 3 € …',
  '¡Sí!',
  '«ROMÃ» extrato',
  'Cat’s claw',
])('%s arrives whole from Windows-1252, as the only accent of its file', async (productName) => {
  const file = iconv.encode(`sku;productName\r\nP1;${productName}\r\n`, 'windows-1252');
  expect(await read(file)).toEqual({
    rows: [{ sku: 'P1', productName }],
    problems: [],
    warnings: [],
  });
});

test.each<[string, Uint8Array]>([
  ['Mac Roman', iconv.encode(semicolons, 'macintosh')],
  ['Mac Roman with one accent', iconv.encode('sku;productName\nP1;Proteína', 'macintosh')],
  ['Mac Roman in Spanish', iconv.encode('sku;productName\nP1;Emulsión', 'macintosh')],
  ['MS-DOS with one word', iconv.encode('sku;productName\nP1;Ácido', 'cp850')],
  ['MS-DOS', iconv.encode(semicolons, 'cp850')],
  ['Cyrillic', iconv.encode('sku;productName\nP1;Масло', 'windows-1251')],
  ['UTF-16 with no mark', iconv.encode(semicolons, 'utf16be')],
  ['UTF-16 that was cut', iconv.encode(semicolons, 'utf16le', { addBOM: true }).subarray(0, -1)],
  ['two encodings', Buffer.concat([iconv.encode(semicolons, 'latin1'), Buffer.from('P2;A – B;')])],
])('refuses %s, and advises XLSX', async (_, file) => {
  expect(await read(file)).toMatchObject({
    rows: [],
    problems: [expect.stringContaining('as XLSX')],
  });
});

test('knows each field by its id and its label in the model, with any way to add a language', () => {
  const { fields } = contentModel.contentTypes.find(({ sys }) => sys.id === 'product')!;
  for (const field of importFields) {
    const { name, localized = false } = fields.find(({ id }) => id === field)!;
    expect(isTranslated(field), field).toBe(localized);
    expect([readHeader(field), readHeader(name)]).toEqual([{ field }, { field }]);
  }
  for (const header of [
    'productName (es)',
    'product_name_ES',
    'Nome [Espanhol]',
    'nameEs',
    'Name es-CO',
  ]) {
    expect(readHeader(header)).toEqual({ field: 'productName', locale: 'es' });
  }
  expect(readHeader('productName (fr)')).toBeUndefined();
});

test.each([
  ['sku,productName,description', undefined],
  ['SKU,PRODUCT_NAME,Use level', undefined],
  ['Código,Nome do produto *,Descrição,Origem,Slogan', undefined],
  ['SKU,Name (en),Description (en)', undefined],
  ['SKU,Name,Name (es),Name (en)', undefined],
  ['SKU,Product name', true],
  ['Código,Nombre', true],
  ['sku,productName,Physical form', true],
])('whether %s leaves the language open: %s', async (header, isOpen) => {
  expect(parseProducts(Buffer.from(`${header}\nP1,A`)).needsLanguage).toBe(isOpen);
});

test('reports an unknown header, and reads the rest', async () => {
  expect(await read('sku,productName,colour\nP1,Óleo,red')).toEqual({
    rows: [{ sku: 'P1', productName: 'Óleo' }],
    problems: [],
    warnings: ['1 | colour | The column is no field of a product, and was ignored.'],
  });
});

test.each([
  ['casNumber', '9004324', '9004-32-4'],
  ['casNumber', 'CAS 122–99–6 1117-86-8', '122-99-6; 1117-86-8'],
  ['casNumber', '122-99-6 / 1117-86-8', '122-99-6 / 1117-86-8'],
  ['casNumber', 'N/A', undefined],
  ['shelfLifeMonths', '24,0', 24],
  ['shelfLifeMonths', '1.2E+01', 12],
  ['shelfLifeMonths', '２４', 24],
  ['shelfLifeMonths', '1,5 anos', 18],
  ['productType', 'FORMULAÇÃO', 'Formulation'],
  ['sampleUnits', 'kg, Peça', ['Kilo', 'Piece']],
  ['slogan', '[clear]', null],
])('%s "%s" is read as %j', async (field, cell, value) => {
  const { rows, problems } = await read(`sku;productName;${field}\nP1;Name;${cell}`);
  expect([rows[0]![field], problems]).toEqual([value, []]);
});

test.each([
  [
    'sku,name,CAS\n\nP1,A,9004-32-5',
    '3 | CAS | CAS 9004-32-5 fails its check digit: the other digits give 4.',
  ],
  ['sku,name,CAS\nP1,A,07/09/7440', '2 | CAS | The spreadsheet turned "07/09/7440" into a date'],
  ['sku,name,pH\nP1,A,05/jul', 'into a date'],
  ['sku,name,pH\nP1,A,46208', 'not a range on the pH scale'],
  ['sku,name,pH\nP1,A,5,5-7,0', '2 | "5-7" is under no header'],
  ['sku,name\n"7,89E+12",A', 'rounded'],
  ['sku,name\nN/A,Oil', '2 | sku | The value is required.'],
  ['sku,name\nP1,0', '2 | name | "0" has no letters'],
  ...['9-4', 'abc', '4 a 70'].map((pH) => [`sku,name,pH\nP1,A,${pH}`, `2 | pH | "${pH}" is not`]),
  ...['500%', '-3%'].map((use) => [`sku,name,dosage\nP1,A,${use}`, `2 | dosage | "${use}" is not`]),
  ['sku,name\nP1,#REF!', 'holds the error #REF!'],
  ['sku,name\nP1,LoÃ§Ã£o', 'lost letters'],
  ['sku,name\nP1,"A\nP2,B', '2 | A quotation mark'],
  ['sku,name,Nome\nP1,A,B', 'repeats "name"'],
  ['sku,name,Validade\nP1,A,1.000', 'not a whole number'],
  ['id,title\n1,A', 'The first is: id, title'],
  ['sku,name\n', 'no products'],
  ['sku,name,Validade\n,,meses\n# a note', 'no products'],
  ['', 'empty'],
  ['%PDF-1.7', 'The file is PDF'],
  ['PK\x03\x04cut short', 'damaged'],
])('refuses %j with its place and cause', async (file, told) => {
  expect((await read(file)).problems).toEqual([expect.stringContaining(told)]);
});

describe('a workbook', () => {
  const header = ['SKU', 'Nome', 'Faixa de uso', 'pH', 'CAS'];
  const number = (value: number, format?: string) => ({ value, type: Number, format });

  test('gives numbers as the sheet shows them, from the sheet that has products', async () => {
    const row = [
      number(165, '000000'),
      'Óleo',
      number(0.025, '0.0%'),
      number(0.1 + 0.2),
      number(9004324),
    ];
    const sheets = [
      { sheet: 'Leia-me', data: [['Preencha a outra aba']] },
      { sheet: 'Produtos', data: [['Catálogo'], [], header, row] },
    ];
    expect(await read(await writeXlsxFile(sheets).toBuffer())).toEqual({
      rows: [
        {
          sku: '000165',
          productName: 'Óleo',
          useLevel: '2.5%',
          pHRange: '0.3',
          casNumber: '9004-32-4',
        },
      ],
      problems: [],
      warnings: [expect.stringContaining('This sheet lacks')],
    });
  });

  test('gives a merged cell to each product beside it', async () => {
    const data = [
      ['sku', 'productName', 'origin'],
      ['P1', 'A', { value: 'Coco', rowSpan: 2 }],
      ['P2', 'B', null],
      ['P3', 'C', null],
    ];
    const { rows } = await read(await writeXlsxFile(data).toBuffer());
    expect(rows.map(({ origin }) => origin)).toEqual(['Coco', 'Coco', undefined]);
  });

  test.each([
    [
      '<c r="C2"><f>B2</f><v /></c>',
      [expect.stringMatching(/^2 \| slogan \| .* without its result/)],
    ],
    ['<c r="C2"><f>B2</f></c>', [expect.stringContaining('without its result')]],
    ['<c r="C2" t="str"><f>""</f><v></v></c>', []],
    ['<c r="C2"><f>1+1</f><v>2</v></c>', []],
  ])('needs the result of the formula %s', async (cell, problems) => {
    const data = [
      ['sku', 'productName', 'slogan'],
      ['P1', 'A', 0],
    ];
    const files = unzipSync(await writeXlsxFile(data).toBuffer());
    const path = 'xl/worksheets/sheet1.xml';
    files[path] = strToU8(strFromU8(files[path]).replace(/<c r="C2".*?<\/c>/, cell));
    expect((await read(zipSync(files))).problems).toEqual(problems);
  });

  test('is refused where a range became a date', async () => {
    const date = { value: new Date('2026-07-05'), type: Date, format: 'd-mmm' };
    const file = await writeXlsxFile([[], header, ['P1', 'A', null, date]]).toBuffer();
    expect((await read(file)).problems).toEqual([
      expect.stringMatching(/^3 \| pH \| .* into a date/),
    ]);
  });

  test('is refused before it is unpacked beyond the limit', async () => {
    const zeros = new Uint8Array(importLimits.unpackedBytes + 1);
    const file = zipSync({ 'xl/workbook.xml': zeros }, { level: 1 });
    expect((await read(file)).problems).toEqual(['The file is over 150 MB. Split it.']);
  });
});

test('refuses a file with too many rows or bytes', async () => {
  const rows = await read(`sku,name\n${'P,A\n'.repeat(importLimits.rows + 1)}`);
  expect(rows.problems).toEqual([expect.stringContaining('over 50000 rows')]);
  expect((await read(new Uint8Array(importLimits.fileBytes + 1))).problems).toEqual([
    'The file is over 30 MB. Split it.',
  ]);
});

const awkward = fc
  .string({ unit: fc.constantFrom(...`a,;\t\n"'=+-@|\\ é`), minLength: 1, maxLength: 12 })
  .map((text) => text.trim())
  // Signs alone are a placeholder.
  .filter((text) => /\p{L}/u.test(text));

test.each(exportFormats)('any text comes back from an exported %s file', (format) =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(awkward, awkward), { minLength: 1, maxLength: 4 }),
      async (rows) => {
        const file = await writeRows([['sku', 'productName'], ...rows], format);
        expect((await read(file)).rows).toEqual(
          rows.map(([sku, productName]) => ({ sku, productName })),
        );
      },
    ),
    { seed: 4, numRuns: format === 'xlsx' ? 25 : 200 },
  ),
);

test('an exported cell cannot run as a formula', async () => {
  const file = await writeRows([['=1+1', '@SUM(A1)', '+1\n2', 'a=b']], 'csv');
  expect(file.toString()).toBe(`\uFEFF"'=1+1","'@SUM(A1)","'+1\n2","a=b"\r\n`);
});

test('any bytes give products or a cause, and never a crash', () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 60 }), async (tail) => {
      const { rows, problems } = await read(Buffer.concat([Buffer.from('sku,name\n'), tail]));
      expect(rows.length + problems.length).toBeGreaterThan(0);
    }),
    { seed: 4, numRuns: 300 },
  ));
