import { EventEmitter } from 'node:events';
import type { Editor } from '../../shared/releases';
import { openDatabase, type Database } from '../database/database';
import type { StorePlace } from '../database/engine';
import type { Sql } from '../database/tables';
import type { FileStore } from '../files/file-store';
import { fileStoreOf } from '../files/store-of';
import { Destinations } from '../http/destinations';
import type { Notice } from '../mail/notice';
import { notFound } from './errors';
import type { StoredRelease } from './resources';
import { createEnvironment, masterId, resolveEnvironment } from './store/environments';
import { renewMark } from './store/marks';
import { ModelCache, type Model } from './store/model';
import { Records, spaceRecords } from './store/records';

/** The space, seen through one connection or transaction. */
export interface SpaceScope {
  sql: Sql;
  spaceId: string;
  space: Records;
  destinations: Destinations;
  tell: (notice: Notice) => Promise<void>;
  /** Work that is too long for one transaction. It runs once this one is stored, before the reply. */
  later: ((database: Database) => Promise<void>)[];
  /** For whom the site asks, if it says so. */
  editor?: Editor;
}

/** One environment, seen likewise. */
export interface Scope extends SpaceScope {
  /** The id or alias that it was asked for by. */
  name: string;
  records: Records;
  model: Model;
  /** The release that `records` sees through, and that takes what is saved. */
  release?: StoredRelease;
}

export interface ServiceOptions extends StorePlace {
  spaceId: string;
  /** Where webhooks and downloads may go. */
  destinations?: Destinations;
  onStatement?: (sql: string) => void;
}

/** One space: its database and its files. Emits `commit` after each change. */
export class ContentService extends EventEmitter<{ commit: [] }> {
  /** Set by the account service beside it, which knows the editors' addresses. */
  mailNotice?: (sql: Sql, notice: Notice) => Promise<void>;
  private readonly models = new ModelCache();

  private constructor(
    readonly spaceId: string,
    readonly database: Database,
    readonly files: FileStore,
    readonly destinations: Destinations,
  ) {
    super();
  }

  static async open({
    spaceId,
    onStatement,
    destinations = new Destinations(),
    ...place
  }: ServiceOptions): Promise<ContentService> {
    const files = fileStoreOf(place);
    const database = await openDatabase(place, onStatement);
    const service = new ContentService(spaceId, database, files, destinations);
    const isNew = async ({ space }: SpaceScope): Promise<boolean> =>
      !(await space.find('Environment', masterId));
    if (await isNew(service.read())) {
      await service.write(async (scope) => {
        if (await isNew(scope)) await createEnvironment(scope.sql, masterId);
      });
    }
    return service;
  }

  read(sql = this.database.reader): SpaceScope {
    return this.scopeOf(sql);
  }

  async write<Result>(change: (scope: SpaceScope) => Promise<Result>): Promise<Result> {
    const later: SpaceScope['later'] = [];
    const result = await this.database.write((sql) =>
      renewMark(sql, 'change').then(() => change({ ...this.scopeOf(sql), later })),
    );
    this.emit('commit');
    for (const work of later) await work(this.database);
    return result;
  }

  async enter(scope: SpaceScope, name: string): Promise<Scope> {
    const found = await resolveEnvironment(scope.sql, name);
    if (!found) throw notFound(`The environment "${name}"`);
    const records = new Records(scope.sql, found.environment);
    return { ...scope, name, records, model: await this.models.get(records, found.revision) };
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private scopeOf(sql: Sql): SpaceScope {
    return {
      sql,
      spaceId: this.spaceId,
      later: [],
      space: spaceRecords(sql),
      destinations: this.destinations,
      tell: async (notice) => this.mailNotice?.(sql, notice),
    };
  }
}
