import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { format } from 'prettier';
import { percentile } from './measure';

const manual = 'docs/quimora/performance.md';
const figures = /(?<=<!-- figures -->\n)[^]*(?=<!-- end of figures -->)/;

/** The page leads with these measures. */
const headlines = [
  'Lighthouse, home',
  'Largest paint on a slow phone, home',
  'Slowest tap on a slow phone, home',
  'Gzipped JavaScript, home',
  'Cached home with gzip, by wrk',
  'Publish to visible, text page',
  'Key to preview, 30 blocks',
  'Search with facets, official client',
  'Longest read and save during an import',
  'Peak memory of site and backend under load',
];

export interface Row {
  measure: string;
  result: string;
  /** The result beside a baseline of the same run. */
  ratio?: string;
  target?: { text: string; isMet: boolean };
}

export interface Baseline {
  name: string;
  samples: readonly number[];
}

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });
}

export function times(value: number, baseline: number, name: string): string {
  return `${rounded(value / baseline)} × ${name}`;
}

export function amount(measure: string, value: number, unit: string, most?: number): Row {
  const row: Row = { measure, result: `${rounded(value)} ${unit}` };
  if (most !== undefined) row.target = { text: `${rounded(most)} ${unit}`, isMet: value <= most };
  return row;
}

export function timing(
  measure: string,
  samples: readonly number[],
  baseline: Baseline,
  most: { median?: number; p95?: number } = {},
): Row {
  const [median, p95] = [percentile(samples, 0.5), percentile(samples, 0.95)];
  const text = Object.entries(most).map(([name, limit]) => `${name} ${rounded(limit)} ms`);
  const isMet = median <= (most.median ?? Infinity) && p95 <= (most.p95 ?? Infinity);
  return {
    measure,
    result: `${rounded(median)} ms, p95 ${rounded(p95)}`,
    ratio: times(median, percentile(baseline.samples, 0.5), baseline.name),
    target: text.length > 0 ? { text: text.join(', '), isMet } : undefined,
  };
}

export function markdownTable(rows: readonly Row[]): Promise<string> {
  const lines = rows.map(({ measure, result, ratio = '', target }) => {
    const verdict = target ? `${target.text}${target.isMet ? '' : ' **(missed)**'}` : '';
    return `| ${measure} | ${result} | ${ratio} | ${verdict} |`;
  });
  const head = ['| Measure | Result | Ratio | Target |', '| - | - | - | - |'];
  return format([...head, ...lines].join('\n'), { parser: 'markdown' });
}

export async function writeFigures(rows: readonly Row[]): Promise<void> {
  const machine = `${availableParallelism()} cores (${cpus()[0]?.model.trim()})`;
  const first = headlines.flatMap((name) => rows.filter(({ measure }) => measure === name));
  const text = [
    `\nOne run of each benchmark on ${machine}, with Node ${process.versions.node}.\n`,
    await markdownTable(first),
    '## The other figures\n',
    `${await markdownTable(rows.filter((row) => !first.includes(row)))}\n`,
  ].join('\n');
  writeFileSync(
    manual,
    readFileSync(manual, 'utf8').replace(figures, () => text),
  );
  console.error(`Wrote ${manual}.`);
}
