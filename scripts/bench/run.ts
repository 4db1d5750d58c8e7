// npm run bench [-- NAME [SCALE]]. A whole run also writes its table into the manual.
import { markdownTable, writeFigures, type Row } from './report';

type Benchmark = (scale: number) => Promise<Row[]>;

const names = [
  'pages',
  'lighthouse',
  'phone',
  'publishing',
  'releases',
  'full-size',
  'large-picture',
  'delivery',
  'search',
  'upkeep',
  'product-import',
  'keystrokes',
  'studio-lists',
  'accounts',
  'portal',
  'first-minutes',
];

const [chosen, typedScale = '1'] = process.argv.slice(2);
const scale = Number(typedScale);
if ((chosen && !names.includes(chosen)) || !(scale > 0 && scale <= 20)) {
  console.error(`Name one of ${names.join(', ')}, with a scale of at most 20, or none to run all.`);
  process.exit(1);
}

const rows: Row[] = [];
for (const name of chosen ? [chosen] : names) {
  console.error(`Measuring ${name}…`);
  const { measure }: { measure: Benchmark } = await import(`./${name}.js`);
  // One that fails should not cost the figures of the others.
  const measured = await measure(scale).catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
    return [];
  });
  if (!chosen) for (const row of measured) console.error(`  ${row.measure}: ${row.result}`);
  rows.push(...measured);
}
console.log(await markdownTable(rows));
if (!chosen && !process.exitCode) await writeFigures(rows);
