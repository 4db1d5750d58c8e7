// Times `monomer import-products` from start to exit, on an empty store and then a second time.
// The baseline is the same command with one row, which is mostly its start.
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ingredients } from '../../content-model/demo/catalogue';
import { writeRows } from '../../src/features/product-import/export';
import { ownVariables, monomer } from '../../tests/support/programs';
import { timed } from './measure';
import { amount, times, type Row } from './report';

const header = [
  'sku',
  'productName',
  'inciName',
  'casNumber',
  'description',
  'description (es)',
  'description (en)',
  'benefit',
  'subsegment',
];

function rowsOf(count: number): string[][] {
  const copies = Array.from({ length: Math.ceil(count / ingredients.length) }, () => ingredients);
  return copies
    .flat()
    .slice(0, count)
    .map(({ name, inci, cas, description, benefits, serves }, index) => [
      `B${index}`,
      `${name} ${index}`,
      inci,
      cas,
      ...Object.values(description.values),
      benefits.join('; '),
      serves.join('; '),
    ]);
}

async function secondsFor(count: number): Promise<[first: number, second: number]> {
  const variables = { ...(await ownVariables()), DATABASE_URL: '' };
  const file = path.join(variables.DATA_DIR, 'products.csv');
  async function run(...command: string[]): Promise<number> {
    const milliseconds = await timed(async () => {
      const { status, output } = await monomer(command, variables);
      if (status !== 0) throw new Error(output);
    });
    return Math.round(milliseconds / 100) / 10;
  }
  try {
    writeFileSync(file, await writeRows([header, ...rowsOf(count)], 'csv'));
    await run('migrate');
    return [await run('import-products', file), await run('import-products', file)];
  } finally {
    rmSync(variables.DATA_DIR, { recursive: true });
  }
}

export async function measure(scale: number): Promise<Row[]> {
  const count = Math.round(3600 * scale);
  const [baseline] = await secondsFor(1);
  const [first, second] = await secondsFor(count);
  const row = (name: string, seconds: number, most?: number): Row => ({
    ...amount(name, seconds, 's', most),
    ratio: times(seconds, baseline, 'one row'),
  });
  return [
    row(`Spreadsheet of ${count.toLocaleString('en')} products`, first, 30 * scale),
    row('The same file again', second),
  ];
}
