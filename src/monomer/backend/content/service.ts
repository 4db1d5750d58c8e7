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
import { NeedsStaging, Staging } from './store/staging';

/** The space, seen through one connection or transaction. */
export interface SpaceScope {
  sql: Sql;
  spaceId: string;
  space: Records;
  destinations: Destinations;
  tell: (notice: Notice) => Promise<void>;
  /** Work that is too long for one transaction. It runs once this one is stored, before the reply. */
  later: ((database: Database) => Promise<void>)[];
  /** What was written ahead for this transaction, which is its second try. */
  staging?: Staging;
  /** For whom the site asks, if it says so. */
  editor?: Editor;
}

/** One environment, seen likewise. */
export interface Scope extends SpaceScope {
  /** The id or alias that it was asked for by. */
  name: string;
  records: Records;
  model: Model;
  /** Of the model, when the environment was entered. */
  revision: string;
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

  /** A change that proves too large is undone, staged and run again, so it must act only on the store. */
  async write<Result>(change: (scope: SpaceScope) => Promise<Result>): Promise<Result> {
    try {
      return await this.commit(change);
    } catch (error) {
      if (!(error instanceof NeedsStaging)) throw error;
      const staging = await Staging.begin(this.database, error.target);
      try {
        await error.fill(staging);
        return await this.commit((scope) => change({ ...scope, staging }));
      } finally {
        // The reply does not wait for this. What it cannot remove is swept later.
        staging.clear().catch(() => undefined);
      }
    }
  }

  async enter(scope: SpaceScope, name: string): Promise<Scope> {
    const found = await resolveEnvironment(scope.sql, name);
    if (!found) throw notFound(`The environment "${name}"`);
    const records = new Records(scope.sql, found.environment);
    const { revision } = found;
    return { ...scope, name, records, revision, model: await this.models.get(records, revision) };
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private async commit<Result>(change: (scope: SpaceScope) => Promise<Result>): Promise<Result> {
    const later: SpaceScope['later'] = [];
    const result = await this.database.write((sql) =>
      renewMark(sql, 'change').then(() => change({ ...this.scopeOf(sql), later })),
    );
    this.emit('commit');
    for (const work of later) await work(this.database);
    return result;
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
