import { cpSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readConnection } from '../../src/monomer/engine/connection';
import { managementClient } from '../../src/monomer/engine/management';
import { searchVariables, tokens } from '../../tests/support/backend';
import { Editor } from '../../tests/support/editor';
import { launchMonomer, monomer, ownVariables } from '../../tests/support/programs';

export const demoPassword = crypto.randomUUID();

const secrets = {
  ...searchVariables,
  CONTENTFUL_MANAGEMENT_TOKEN: tokens.management,
  DEMO_PASSWORD: demoPassword,
  // A benchmark must never write to the stores that `.env` may name.
  DATABASE_URL: '',
  FILES_URL: '',
  REDIS_URL: '',
};

const folders: string[] = [];
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export interface DemoSite {
  origin: string;
  backendOrigin: string;
  dataDir: string;
  editor: Editor;
  /** Runs a command of `monomer` on this site. */
  run: (...parameters: string[]) => Promise<void>;
  importContent: (content: object) => Promise<void>;
  start: () => Promise<void>;
  stop: () => Promise<unknown>;
}

/** A site on an empty folder, not yet started. */
export async function createSite(own: Record<string, string> = {}): Promise<DemoSite> {
  const variables = { ...(await ownVariables()), ...secrets, ...own };
  const dataDir = variables.DATA_DIR;
  folders.push(dataDir);
  let program: ReturnType<typeof launchMonomer> | undefined;
  const site: DemoSite = {
    origin: `http://127.0.0.1:${variables.PORT}`,
    backendOrigin: `http://127.0.0.1:${variables.BACKEND_PORT}`,
    dataDir,
    editor: new Editor(managementClient(readConnection(variables), tokens.management)),
    async run(...parameters) {
      const { status, output } = await monomer(parameters, variables);
      if (status !== 0 || output.includes('not built')) throw new Error(output);
    },
    importContent(content) {
      const file = path.join(dataDir, 'content.json');
      writeFileSync(file, JSON.stringify(content));
      return site.run('import', file);
    },
    start: () => (program = launchMonomer(['start'], variables)).printed('Ready at'),
    stop: async () => program?.stop(),
  };
  return site;
}

async function seedOnce(): Promise<string> {
  const site = await createSite();
  // A start would check the types beside the first measurements.
  await site.run('build');
  await site.start();
  await site.stop();
  return site.dataDir;
}

let seeded: Promise<string> | undefined;

/** Runs `npm start` on a fresh copy of the demo's data, for as long as `work` takes. */
export async function withDemoSite<Result>(
  work: (site: DemoSite) => Promise<Result>,
): Promise<Result> {
  const source = await (seeded ??= seedOnce());
  const site = await createSite();
  cpSync(source, site.dataDir, { recursive: true });
  try {
    await site.start();
    return await work(site);
  } finally {
    await site.stop();
  }
}
