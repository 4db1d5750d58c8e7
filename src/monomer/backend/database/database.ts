import { Kysely } from 'kysely';
import { messageOf, UserError } from '../../shared/user-error';
import type { Engine, StorePlace } from './engine';
import { engineOf } from './engine-of';
import { declaredModules, layoutOf, type Layout, type StoreModule } from './layout';
import { appliedSteps, upgrade } from './schema';
import type { Sql, Tables } from './tables';

/** A store's place, and the modules to open it with, if not those of `site.server.ts`. */
export interface Store extends StorePlace {
  modules?: readonly StoreModule[];
}

export async function layoutAt({ modules }: Store): Promise<Layout> {
  return layoutOf(modules ?? (await declaredModules()));
}

/** `Own` is a module's tables. */
export interface Database<Own = unknown> {
  engine: Engine;
  layout: Layout;
  /** Sees what is committed, and never waits for a writer. Its transactions see one moment. */
  reader: Sql<Own>;
  /** One transaction, on disk by the time that it resolves. Writers take turns. */
  write<Result>(change: (transaction: Sql<Own>) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** The same database, as a module with these tables sees it. */
export function withTables<Own extends Record<string, object>>(database: Database): Database<Own> {
  return {
    ...database,
    reader: database.reader.withTables<Own>(),
    write: (change) => database.write((sql) => change(sql.withTables<Own>())),
  };
}

export function cannotOpen(engine: Engine, cause: unknown): UserError {
  return new UserError(`${engine.name} cannot be opened: ${messageOf(cause)}`);
}

export async function openDatabase(
  place: Store,
  onStatement?: (sql: string) => void,
): Promise<Database> {
  const layout = await layoutAt(place);
  const engine = await engineOf(place);
  const connect = (role: 'reader' | 'writer'): Sql =>
    new Kysely<Tables>({
      dialect: engine.dialect(role),
      log: onStatement && ((event) => onStatement(event.query.sql)),
    });
  const reader = connect('reader');
  const writer = connect('writer');
  const database: Database = {
    engine,
    layout,
    reader,
    write: (change) => writer.transaction().execute(change),
    close: async () => void (await Promise.all([reader.destroy(), writer.destroy()])),
  };

  try {
    const applied = await appliedSteps(reader, engine, layout);
    const isOutdated = [...layout.steps.keys()].some((step) => !applied.includes(step));
    if (isOutdated) await database.write((sql) => upgrade(sql, engine, layout));
  } catch (error) {
    await database.close().catch(() => undefined);
    throw cannotOpen(engine, error);
  }
  return database;
}

/** For the migrating and seeding of a start, which two machines may reach at the same moment. */
export async function oneStartAtATime<Result>(
  place: StorePlace,
  work: () => Promise<Result>,
): Promise<Result> {
  const engine = await engineOf(place);
  const release = await engine
    .lockStart(() => console.log('Waiting for another start to prepare the store…'))
    .catch((error: unknown) => Promise.reject(cannotOpen(engine, error)));
  return work().finally(release);
}

/** A publish is announced to one site, and only Redis can tell others. Gives the claim's release. */
export async function claimForSite(
  place: StorePlace,
  hasRedis: boolean,
): Promise<() => Promise<void>> {
  const engine = await engineOf(place);
  const release = await engine
    .claimForSite(hasRedis)
    .catch((error: unknown) => Promise.reject(cannotOpen(engine, error)));
  if (release) return release;
  throw new UserError(
    `${engine.name} is already served by another site, whose pages would not follow the same ` +
      'publishes. Stop that one, or give both the same REDIS_URL.',
  );
}
