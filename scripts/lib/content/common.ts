// What this store last had in common with another, which tells on which side an item has changed.
// The items themselves are kept, so that they go through later migrations as the stores do.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { readJsonFile } from '../../../src/monomer/backend/content/transfer/read-json';
import { UserError } from '../../../src/monomer/shared/user-error';
import type { ProjectModel } from '../project';
import { replaceFile } from '../save-files';
import type { Settings } from '../settings';
import { asExport, bundleOf, byKey, keyOf, type Bundle, type Item } from './bundle';
import { carried } from './carry';
import { digestOf } from './digests';

type Source = 'copied' | 'seed';

function fileOf(source: Source, { dataDir, connection }: Settings): string {
  return path.join(dataDir, 'common', `${connection.environment}.${source}.json`);
}

function note(source: Source, settings: Settings, { items, migration }: Bundle): Promise<void> {
  const content = asExport(items.map(({ draft }) => ({ draft })));
  return replaceFile(fileOf(source, settings), JSON.stringify({ migration, ...content }));
}

/** As they were noted, and as the project's last migration leaves them. */
async function read(source: Source, project: ProjectModel, settings: Settings): Promise<Item[][]> {
  const file = fileOf(source, settings);
  if (!existsSync(file)) return [];
  const noted = bundleOf(await readJsonFile(file), file);
  try {
    return [noted.items, await carried(noted, file, project, settings)];
  } catch (error) {
    // After a migration was redone they may not fit. Every difference then counts as a conflict.
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** The seed that this store was made from, or last saved as. */
export function noteSeed(settings: Settings, seed: Bundle): Promise<void> {
  return note('seed', settings, seed);
}

export interface Common {
  /** The digest that an item had on both sides, if there is reason to think that it had one. */
  digestOf: (key: string) => string | undefined;
  /** Records what a pull or a push has made equal. */
  add: (items: readonly Item[]) => Promise<void>;
}

export async function readCommon(
  project: ProjectModel,
  settings: Settings,
  there: readonly Item[],
): Promise<Common> {
  const copied = byKey((await read('copied', project, settings))[1] ?? []);
  const [saved, seed] = (await read('seed', project, settings)).map(byKey);
  const theirs = byKey(there);

  /** The other site may never have had this seed. One that is newer than its item says nothing. */
  function seeded(key: string): Item | undefined {
    const [item, other] = [seed?.get(key), theirs.get(key)];
    if (!item || !other) return undefined;
    const isOlder = (saved?.get(key) ?? item).draft.sys.updatedAt < other.draft.sys.updatedAt;
    return isOlder || digestOf(item.draft) === digestOf(other.draft) ? item : undefined;
  }

  return {
    digestOf(key) {
      const item = copied.get(key) ?? seeded(key);
      return item && digestOf(item.draft);
    },
    add(items) {
      for (const item of items) copied.set(keyOf(item), item);
      const migration = project.migrations.at(-1)?.name;
      return note('copied', settings, { items: [...copied.values()], migration });
    },
  };
}
