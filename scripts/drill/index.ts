// Breaks the product on purpose, on servers and folders of its own, and checks what is left.
import { readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Drill, DrillContext } from './drill';

const known = readdirSync(new URL('drills', import.meta.url)).map((file) => path.parse(file).name);
const typed = process.argv.slice(2);
const chosen = typed.filter((word) => word !== '--short');
if (chosen.some((name) => !known.includes(name))) {
  console.error(`Name any of ${known.join(', ')}, or none for all. Add --short for CI's form.`);
  process.exit(1);
}

const cleanUps: (() => unknown)[] = [];

async function cleanUp(): Promise<void> {
  for (const step of cleanUps.splice(0).reverse()) {
    await Promise.resolve().then(step).catch(console.error);
  }
}

const context: DrillContext = {
  isShort: typed.includes('--short'),
  report: (line) => console.log(`  ${line}`),
  defer: (step) => void cleanUps.push(step),
  async folder() {
    const folder = await mkdtemp(path.join(tmpdir(), 'monomer-drill-'));
    cleanUps.push(() => rm(folder, { recursive: true, force: true }));
    return folder;
  },
};

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void cleanUp().then(() => process.exit(1)));
}

for (const name of chosen.length > 0 ? chosen : known) {
  console.log(name);
  const start = Date.now();
  let verdict = 'passed';
  try {
    const drill: { default: Drill } = await import(`./drills/${name}.js`);
    await drill.default(context);
  } catch (error) {
    console.error(error);
    verdict = 'FAILED';
    process.exitCode = 1;
  }
  await cleanUp();
  console.log(`${name}: ${verdict} in ${Math.round((Date.now() - start) / 1000)} s`);
}
