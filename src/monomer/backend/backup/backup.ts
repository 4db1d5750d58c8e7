import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UserError } from '../../shared/user-error';
import { layoutAt, openDatabase, type Database, type Store } from '../database/database';
import { pageText } from '../database/pages';
import { appliedSteps } from '../database/schema';
import { fileStoreOf } from '../files/store-of';
import { textMember, writeArchive, type AddMember } from './archive';
import { checkBackup, type Contents } from './check';
import { formatName, formatVersion, manifestName, type Manifest } from './format';
import { pagesOf, undeclaredPages, undeclaredTables } from './rows';
import { secretMembers } from './secrets';

const stopSignals = ['SIGINT', 'SIGTERM'];

/** All rows as they were at one moment, while writers carry on. Gives the files of that moment. */
function addRows(database: Database, add: AddMember): Promise<string[]> {
  const { reader, engine, layout } = database;
  return reader.transaction().execute(async (sql) => {
    const files = await sql.selectFrom('files').select('hash').distinct().execute();
    const manifest: Manifest = {
      format: formatName,
      version: formatVersion,
      createdAt: new Date().toISOString(),
      steps: await appliedSteps(sql, engine, layout),
      lastKeys: {},
    };
    for (const [name, { generatesKeys }] of layout.tables) {
      if (generatesKeys) manifest.lastKeys[name] = await engine.lastKey(sql, name);
    }
    await add(textMember(manifestName, JSON.stringify(manifest, null, 2)));
    for (const name of [...layout.tables.keys(), ...(await undeclaredTables(sql, database))]) {
      const copying = layout.tables.get(name);
      const pages = copying ? pagesOf(sql, name, copying) : undeclaredPages(sql, engine, name);
      let page = 0;
      for await (const rows of pages) {
        await add(textMember(`tables/${name}/${++page}.json`, pageText(rows)));
      }
    }
    return files.map(({ hash }) => hash);
  });
}

async function addEverything(place: Store, add: AddMember, lacking: string[]): Promise<void> {
  const files = fileStoreOf(place);
  const database = await openDatabase(place);
  try {
    const hashes = await addRows(database, add);
    for await (const secret of secretMembers(place.dataDir)) await add(secret);
    for (const hash of hashes) {
      const size = await files.sizeOf(hash);
      if (size !== undefined) {
        await add({ name: `files/${hash}`, size, bytes: files.read(hash) });
        continue;
      }
      const listed = database.reader.selectFrom('files').select('hash').where('hash', '=', hash);
      if (!(await listed.executeTakeFirst()))
        throw new Error('A file was just deleted. Try again.');
      lacking.push(hash);
    }
  } finally {
    await database.close();
  }
}

/**
 * The file appears whole and checked, or not at all. `lacking` is what the store itself has lost,
 * which an earlier backup may still hold. So the new one is then `written` beside it.
 */
export async function backUp(
  place: Store,
  file: string,
): Promise<Contents & { lacking: string[]; written: string }> {
  const partial = `${file}.partial-${randomUUID().slice(0, 8)}`;
  const lacking: string[] = [];
  const discard = (): void => {
    rmSync(partial, { force: true });
    process.exit(1);
  };
  for (const signal of stopSignals) process.once(signal, discard);
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeArchive(partial, (add) => addEverything(place, add, lacking));
    const contents = await checkBackup(partial, await layoutAt(place));
    // A mistyped place opens as an empty store, whose backup must not replace a good one.
    if (contents.rows === 0)
      throw new Error('The store is empty. Check DATA_DIR and DATABASE_URL.');
    const written = lacking.length > 0 && existsSync(file) ? `${file}.incomplete` : file;
    await rename(partial, written);
    return { ...contents, lacking, written };
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new UserError(`No backup was written to ${file}. ${messageOf(error)}`);
  } finally {
    for (const signal of stopSignals) process.off(signal, discard);
  }
}
