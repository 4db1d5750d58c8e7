import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ContentService } from '../../src/monomer/backend/content/service';
import { importFile } from '../../src/monomer/backend/content/transfer/import';
import { readJsonFile } from '../../src/monomer/backend/content/transfer/read-json';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { fill } from '../lib/init/fill';
import { planFromExport } from '../lib/init/from-export';
import { settleEdits } from '../lib/init/held-back';
import { typedLocales } from '../lib/init/locales';
import type { ProjectPlan } from '../lib/init/plan';
import { planStarter } from '../lib/init/starter';
import { spoken } from '../lib/names';

interface Options {
  name?: string;
  locales?: string;
  from?: string;
  publishEdits?: boolean;
}

const longestName = 80;

/** Finds now whatever would make the first start's import fail. */
async function tryImport(file: string): Promise<void> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'monomer-'));
  const service = await ContentService.open({ dataDir, spaceId: 'local' });
  try {
    await importFile(service, file, { environment: 'trial' });
  } finally {
    await service.close();
    await rm(dataDir, { recursive: true });
  }
}

async function planOf(options: Options, folderName: string): Promise<ProjectPlan> {
  const [given, standard] = [options.name?.trim(), spoken(folderName) || folderName];
  if (given !== undefined && (!given || given.length > longestName || /\p{Cc}/u.test(given)))
    throw new UserError(`A site's name is one line of up to ${longestName} characters.`);
  if (!options.from) {
    if (options.publishEdits)
      throw new UserError('--publish-edits is for an export, so it needs --from.');
    return planStarter(given ?? standard, typedLocales(options.locales ?? 'en-US'));
  }
  if (options.locales !== undefined) {
    throw new UserError(
      'An export has locales of its own, so leave out --locales. You can add more to src/site.config.ts afterwards.',
    );
  }
  const file = path.resolve(options.from);
  await tryImport(file);
  const json = await settleEdits(await readJsonFile(file), options.publishEdits);
  return planFromExport(json, file, { given, standard });
}

export async function init(typed: string, options: Options): Promise<void> {
  const [start, target] = [process.cwd(), path.resolve(typed)];
  const present = existsSync(target) ? await readdir(target).catch(() => [typed]) : [];
  if (present.some((name) => name !== '.git'))
    throw new UserError(`${typed} is not an empty folder. Choose another.`);
  const folderName = path.basename(target);
  const plan = await planOf(options, folderName);

  console.log(`Writing ${plan.config.name} into ${typed}…`);
  // Made aside and moved in, so that a failure leaves nothing behind.
  const made = await mkdir(target, { recursive: true }).catch((error: unknown) => {
    throw new UserError(`${typed} cannot be made. ${messageOf(error)}`);
  });
  const draft = await mkdtemp(path.join(target, 'draft-'));
  let leftover = made ?? draft;
  try {
    process.chdir(draft);
    await fill(plan, folderName);
    for (const name of await readdir(draft)) await rename(name, path.join(target, name));
    leftover = draft;
  } finally {
    process.chdir(start);
    await rm(leftover, { recursive: true });
  }
  for (const note of plan.notes) console.log(note);
  console.log(`Now run: cd ${typed} && npm start`);
}
