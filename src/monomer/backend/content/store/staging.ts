// A change to thousands of items is written and indexed out of sight, while editors go on saving.
// Its own transaction then only moves those records into place, and so stays short and whole.
import { randomUUID } from 'node:crypto';
import { sql as fragment } from 'kysely';
import type { Database } from '../../database/database';
import { isAmong } from '../../database/portable';
import type { Sql } from '../../database/tables';
import type { ContentKind } from '../resources';
import { among, sysSubjects, withIds } from './conditions';
import { Records } from './records';
import { inSteps, removeSomeRecords } from './steps';

/** No environment's name can begin so. The time at which it began follows. */
const prefix = 'staging:';
/** After this it counts as left by a crash. It is used for half as long, so that no sweep meets a swap. */
const lifeMilliseconds = 12 * 60 * 60 * 1000;
const stepMilliseconds = 100;

export const contentKinds: readonly ContentKind[] = ['Asset', 'Entry'];

type IdsByKind = Record<ContentKind, ReadonlySet<string>>;
/** An environment, and the revision of its model. One that is yet to be made has none. */
export interface Target {
  environment: string;
  revision?: string;
}

type Stamps = Record<ContentKind, Map<string, string>>;

/** Every change to an item raises its draft's version, or makes that record anew. */
async function stampsOf(sql: Sql, environment: string): Promise<Stamps> {
  const read = async (kind: ContentKind): Promise<Map<string, string>> => {
    const rows = await sql
      .selectFrom('records')
      .select(['id', 'key', 'version'])
      .where('environment', '=', environment)
      .where('kind', '=', kind)
      .where('stage', '=', 'draft')
      .execute();
    return new Map(rows.map(({ id, key, version }) => [id, `${key} ${version}`]));
  };
  return { Asset: await read('Asset'), Entry: await read('Entry') };
}

function clear(database: Database, name: string): Promise<void> {
  return inSteps(database, async (sql) => {
    if (!(await removeSomeRecords(sql, name))) return false;
    await sql.deleteFrom('published_changes').where('environment', '=', name).execute();
    return true;
  });
}

export class Staging {
  private readonly beganAt = Date.now();
  private readonly name = `${prefix}${this.beganAt}:${randomUUID()}`;
  /** Holds the records that the staged ones replace, since deleting them takes long too. */
  private readonly replaced = `${this.name}:replaced`;

  private constructor(
    private readonly database: Database,
    private readonly target: Target,
    private readonly stamps: Stamps,
  ) {}

  /** Call it before reading anything that the staged records are made from. */
  static async begin(database: Database, target: Target): Promise<Staging> {
    return new Staging(database, target, await stampsOf(database.reader, target.environment));
  }

  /** The environment as it is committed. */
  get source(): Records {
    return new Records(this.database.reader, this.target.environment);
  }

  async fill<Item>(
    items: Iterable<Item>,
    write: (item: Item, places: { sql: Sql; from: Records; into: Records }) => Promise<void>,
  ): Promise<void> {
    const queue = items[Symbol.iterator]();
    await inSteps(this.database, async (sql) => {
      const [from, into] = [new Records(sql, this.target.environment), new Records(sql, this.name)];
      for (const end = Date.now() + stepMilliseconds; Date.now() < end;) {
        const next = queue.next();
        if (next.done) return true;
        await write(next.value, { sql, from, into });
      }
      return false;
    });
  }

  /** If it does not, as after a change of the model, all must be done anew. */
  holdsFor({ environment, revision }: Target): boolean {
    const isFresh = Date.now() - this.beganAt < lifeMilliseconds / 2;
    return isFresh && environment === this.target.environment && revision === this.target.revision;
  }

  /** Forgets what was staged of the items that were made, changed or deleted meanwhile, and names them. */
  async dropOutdated(sql: Sql): Promise<IdsByKind> {
    const now = await stampsOf(sql, this.target.environment);
    const changed = (kind: ContentKind): Set<string> => {
      const [before, after] = [this.stamps[kind], now[kind]];
      const ids = [...before.keys(), ...after.keys()];
      return new Set(ids.filter((id) => before.get(id) !== after.get(id)));
    };
    const outdated = { Asset: changed('Asset'), Entry: changed('Entry') };
    const staged = new Records(sql, this.name);
    for (const kind of contentKinds) {
      const ids = [...outdated[kind]];
      if (ids.length === 0) continue;
      for (const stage of ['draft', 'published'] as const) {
        await staged.removeAll(kind, { stage, where: withIds(ids) });
      }
      await sql
        .deleteFrom('published_changes')
        .where('environment', '=', this.name)
        .where('kind', '=', kind)
        .where((row) => isAmong(row.ref('id'), ids))
        .execute();
      if (kind !== 'Entry') continue;
      await staged.removeAll('Snapshot', { where: among(sysSubjects['contentType.sys.id'], ids) });
    }
    return outdated;
  }

  /** Follows `dropOutdated`, in the same transaction. */
  async swapIn(sql: Sql): Promise<void> {
    // As literals, with which SQLite runs the statements while readers are answered.
    const names = [this.name, this.replaced, this.target.environment];
    const [name, replaced, environment] = names.map((each) => fragment.lit(each));
    const statements = [
      fragment`update records set environment = ${replaced} where key in (
        select twin.key from records own cross join records twin
        where own.environment = ${name} and twin.environment = ${environment}
          and twin.kind = own.kind and twin.stage = own.stage and twin.id = own.id)`,
      fragment`update records set environment = ${environment} where environment = ${name}`,
      fragment`delete from published_changes where key in (
        select twin.key from published_changes own cross join published_changes twin
        where own.environment = ${name} and twin.environment = ${environment}
          and twin.kind = own.kind and twin.id = own.id)`,
      // Made anew, since a reader of the Sync API may already have passed their keys.
      fragment`insert into published_changes (environment, kind, id, revision)
        select ${environment}, kind, id, revision from published_changes
        where environment = ${name} order by key`,
    ];
    for (const statement of statements) await statement.execute(sql);
  }

  /** Removes what was replaced, or else what was never used. */
  async clear(): Promise<void> {
    for (const name of [this.replaced, this.name]) await clear(this.database, name);
  }
}

/** Removes what a crash has left. */
export async function sweepStagings(database: Database, now = Date.now()): Promise<void> {
  const left = (table: 'records' | 'published_changes'): Promise<{ environment: string }[]> =>
    database.reader
      .selectFrom(table)
      .select('environment')
      .distinct()
      .where('environment', 'like', `${prefix}%`)
      .execute();
  for (const { environment } of [
    ...(await left('records')),
    ...(await left('published_changes')),
  ]) {
    const beganAt = Number.parseInt(environment.slice(prefix.length));
    if (now - beganAt > lifeMilliseconds) await clear(database, environment);
  }
}

/** Ends a transaction that is too long. `ContentService` stages its work, and then tries it again. */
export class NeedsStaging extends Error {
  constructor(
    readonly target: Target,
    readonly fill: (staging: Staging) => Promise<void>,
  ) {
    super('This change must be staged first.');
  }
}
