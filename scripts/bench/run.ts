// npm run bench [-- NAME [SCALE]]. A whole run also writes its table into the manual.
import { markdownTable, writeFigures, type Row } from './report';

type Benchmark = (scale: number) => Promise<Row[]>;

const names = [
  'pages',
  'lighthouse',
  'publishing',
  'full-size',
  'search',
  'product-import',
  'keystrokes',
  'studio-lists',
  'accounts',
  'portal',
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
  rows.push(...(await measure(scale)));
}
console.log(await markdownTable(rows));
if (!chosen) await writeFigures(rows);
