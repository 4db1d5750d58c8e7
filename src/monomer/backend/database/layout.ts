// The steps and tables that a store has: Monomer's own, then those of the site's modules.
import type { Migration } from 'kysely';
import { loadSiteServer } from '../../shared/site-server';
import { UserError } from '../../shared/user-error';
import type { NewUser, UserTable } from './identity-tables';
import { migrations } from './migrations';
import { plainName } from './pages';
import type { Sql, Tables } from './tables';

/** How a backup reads a table. */
export interface Copying {
  /** Indexed columns that are never null, to page by. The order of writing may tell too much. */
  by: [string, ...string[]];
  /** As many as fit in memory at their largest. */
  rows: number;
  /** Its column `key` is a `generatedKey`. */
  generatesKeys?: true;
}

/** Each table comes after those that it refers to. A new table does not compile until it is here. */
const ownTables: Record<Exclude<keyof Tables, 'kysely_migration'>, Copying> = {
  records: { by: ['key'], rows: 200, generatesKeys: true },
  field_values: { by: ['record'], rows: 2000 },
  model_revisions: { by: ['environment'], rows: 1000 },
  files: { by: ['token'], rows: 1000 },
  outbox: { by: ['key'], rows: 100, generatesKeys: true },
  scheduled_actions: { by: ['key'], rows: 1000, generatesKeys: true },
  store_marks: { by: ['name'], rows: 10 },
  published_changes: { by: ['key'], rows: 2000, generatesKeys: true },
  webhook_calls: { by: ['key'], rows: 50, generatesKeys: true },
  search_indexes: { by: ['name'], rows: 100 },
  search_records: { by: ['store', 'object_id'], rows: 500 },
  users: { by: ['id'], rows: 1000 },
  access_tokens: { by: ['token_hash'], rows: 1000 },
  mailed_codes: { by: ['code_hash'], rows: 1000 },
  setup_codes: { by: ['code_hash'], rows: 1000 },
  factors: { by: ['id'], rows: 1000 },
  removed_people: { by: ['identity_hash'], rows: 1000 },
  presence: { by: ['tab'], rows: 1000 },
  audit_events: { by: ['key'], rows: 1000, generatesKeys: true },
  audit_shipments: { by: ['url_hash'], rows: 1000 },
  preview_links: { by: ['id'], rows: 1000 },
  attempts: { by: ['subject_hash'], rows: 1000 },
  mail: { by: ['key'], rows: 500, generatesKeys: true },
  form_messages: { by: ['key'], rows: 50, generatesKeys: true },
  missing_addresses: { by: ['path'], rows: 1000 },
  kept_rows: { by: ['key'], rows: 1, generatesKeys: true },
};

interface Schema {
  /** None if there is no such table. */
  columnsOf: (table: string) => Promise<string[]>;
}

/** As in Kysely's own migrations, a step names the tables that it expects. */
export type Step = (sql: Parameters<Migration['up']>[0], schema: Schema) => Promise<void>;

/** What the store needs to know of a backend module. */
export interface StoreModule {
  name: string;
  /** They run in the order of their names. Append only: a step that has shipped never changes. */
  migrations?: Record<string, Step>;
  tables?: Record<string, Copying>;
  onUserAdded?(sql: Sql, user: UserTable, given: NewUser): Promise<void>;
  onUserRemoved?(sql: Sql, user: UserTable): Promise<void>;
}

export interface Layout {
  modules: readonly StoreModule[];
  /** In order. A module's are named `module/step`. */
  steps: ReadonlyMap<string, (sql: Sql, schema: Schema) => Promise<void>>;
  tables: ReadonlyMap<string, Copying>;
}

function sorted<Value>(named: Record<string, Value>): [string, Value][] {
  return Object.entries(named).sort(([one], [other]) => (one < other ? -1 : 1));
}

export function layoutOf(modules: readonly StoreModule[]): Layout {
  const steps = new Map<string, (sql: Sql, schema: Schema) => Promise<void>>();
  for (const [name, step] of sorted(migrations)) steps.set(name, (sql) => step.up(sql));
  const tables = new Map(Object.entries(ownTables));
  for (const each of modules) {
    const refuse = (why: string): never => {
      throw new UserError(`The backend module "${each.name}" ${why}.`);
    };
    if (!/^[a-z][a-z0-9-]*$/.test(each.name)) refuse('needs a name in lower case, such as "shop"');
    if (modules.find(({ name }) => name === each.name) !== each) refuse('is declared twice');
    for (const [name, up] of sorted(each.migrations ?? {})) {
      steps.set(`${each.name}/${name}`, up);
    }
    for (const [name, copying] of Object.entries(each.tables ?? {})) {
      if (tables.has(name)) refuse(`declares the table "${name}", which the store has already`);
      if (!plainName.test(name)) refuse(`must name "${name}" with a to z, digits and _`);
      tables.set(name, copying);
    }
  }
  return { modules, steps, tables };
}

/** The modules that `site.server.ts` declares. Each caller names the part of them that it reads. */
export async function declaredModules<Module extends StoreModule>(): Promise<Module[]> {
  const { modules = [] } = await loadSiteServer<{
    modules: (() => Promise<{ default: Module }>)[];
  }>();
  return Promise.all(modules.map(async (load) => (await load()).default));
}
