import type { Sql } from '../../database/tables';
import { link, localeSchema, newId, type Locale } from '../resources';
import { createdSys } from '../versions';
import { Model } from './model';
import { Records, spaceRecords } from './records';

export const masterId = 'master';

/** Follows an alias, if the name is one. */
export async function resolveEnvironment(
  sql: Sql,
  name: string,
): Promise<{ environment: string; revision: string } | undefined> {
  const alias = await spaceRecords(sql).find('EnvironmentAlias', name);
  return sql
    .selectFrom('model_revisions')
    .selectAll()
    .where('environment', '=', alias?.environment.sys.id ?? name)
    .executeTakeFirst();
}

/** Every name that leads to an environment: its id, unless an alias has taken that, and aliases. */
export async function namesOf(space: Records, id: string): Promise<string[]> {
  const aliases = await space.list('EnvironmentAlias');
  const own = aliases.some(({ sys }) => sys.id === id) ? [] : [id];
  const pointing = aliases.filter(({ environment }) => environment.sys.id === id);
  return [...own, ...pointing.map(({ sys }) => sys.id)];
}

function firstLocale(): Locale {
  const english = { name: 'English (United States)', code: 'en-US', default: true };
  return { ...localeSchema.parse(english), sys: createdSys('Locale', newId()) };
}

export function newEnvironmentModel(): Model {
  return new Model([], [firstLocale()], []);
}

/** An empty one, with the locale en-US. */
export async function createEnvironment(sql: Sql, id: string): Promise<void> {
  // A copy or a deletion that was cut short may have left some.
  await sql.deleteFrom('records').where('environment', '=', id).execute();
  const sys = { ...createdSys('Environment', id), status: link('Status', 'ready') };
  await spaceRecords(sql).put('Environment', { sys, name: id });
  await new Records(sql, id).put('Locale', firstLocale());
}

/** Nothing reaches its records after this. */
export async function closeEnvironment(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('model_revisions').where('environment', '=', id).execute();
  await sql.deleteFrom('published_changes').where('environment', '=', id).execute();
  await sql.deleteFrom('scheduled_actions').where('environment', '=', id).execute();
}
