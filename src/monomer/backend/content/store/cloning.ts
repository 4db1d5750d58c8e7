// An environment is copied or emptied a little at a time, so that readers and editors never wait long.
import { sql as fragment } from 'kysely';
import type { Database } from '../../database/database';
import type { Sql } from '../../database/tables';
import { link, type Named } from '../resources';
import { readMark, renewMark } from './marks';
import { Records, spaceRecords } from './records';
import { inSteps, recordsPerWrite, removeSomeRecords } from './steps';

const recordsPerComparison = 2000;
/** A copy that has not moved for this long was cut short. */
const silenceMilliseconds = 5 * 60_000;

interface Identity {
  kind: string;
  stage: string;
  id: string;
}

export function withStatus(environment: Named, status: 'queued' | 'ready' | 'failed'): Named {
  const updatedAt = new Date().toISOString();
  return { ...environment, sys: { ...environment.sys, updatedAt, status: link('Status', status) } };
}

export function asItStands(environment: Named): Named {
  const { status, updatedAt } = environment.sys;
  const isQueued = JSON.stringify(status) === JSON.stringify(link('Status', 'queued'));
  const isSilent = Date.now() - Date.parse(updatedAt) > silenceMilliseconds;
  return isQueued && isSilent ? withStatus(environment, 'failed') : environment;
}

const start: Identity = { kind: '', stage: '', id: '' };

function pageOf(
  sql: Sql,
  environment: string,
  { kind, stage, id } = start,
  { limit = recordsPerWrite, skip = 0 } = {},
): Promise<(Identity & { key: number })[]> {
  return sql
    .selectFrom('records')
    .select(['key', 'kind', 'stage', 'id'])
    .where('environment', '=', environment)
    .where(fragment<boolean>`(kind, stage, id) > (${kind}, ${stage}, ${id})`)
    .orderBy('kind')
    .orderBy('stage')
    .orderBy('id')
    .limit(limit)
    .offset(skip)
    .execute();
}

function isKeyAmong(column: string, keys: readonly number[]): ReturnType<typeof fragment<boolean>> {
  return fragment<boolean>`${fragment.ref(column)} in (${fragment.join(keys)})`;
}

const sameIdentity = fragment`twin.kind = own.kind and twin.stage = own.stage and twin.id = own.id`;

async function copy(sql: Sql, keys: readonly number[], target: string): Promise<void> {
  if (keys.length === 0) return;
  const columns = fragment`kind, stage, id, parent, version, published_version, published_counter,
    archived_version, created_at, updated_at, published_at, first_published_at, archived_at, document`;
  await fragment`insert into records (environment, ${columns})
    select ${target}, ${columns} from records where ${isKeyAmong('key', keys)}`.execute(sql);

  const cells = fragment`field, locale, text, link_type, number, longitude, folded`;
  await fragment`insert into field_values (record, ${cells})
    select twin.key, ${cells} from records own
    cross join records twin cross join field_values
    where ${isKeyAmong('own.key', keys)} and twin.environment = ${target} and ${sameIdentity}
      and field_values.record = own.key`.execute(sql);
}

async function remove(sql: Sql, keys: readonly number[]): Promise<void> {
  if (keys.length > 0) await sql.deleteFrom('records').where(isKeyAmong('key', keys)).execute();
}

/** The records of one environment that the other lacks. To compare documents takes most of the time. */
async function* unmatched(
  sql: Sql,
  [environment, other]: [string, string],
  by: 'identity' | 'document',
): AsyncIterable<number[]> {
  const isAlike = by === 'document' ? fragment`and twin.document = own.document` : fragment``;
  const own = fragment`(own.kind, own.stage, own.id)`;
  const row = ({ kind, stage, id }: Identity): unknown => fragment`(${kind}, ${stage}, ${id})`;
  for (let after: Identity | undefined = start; after;) {
    const paging = { limit: 1, skip: recordsPerComparison };
    const [last]: Identity[] = await pageOf(sql, environment, after, paging);
    const { rows } = await fragment<{ key: number }>`select own.key from records own
      where own.environment = ${environment} and ${own} > ${row(after)}
      ${last ? fragment`and ${own} <= ${row(last)}` : fragment``} and not exists (
        select 1 from records twin where twin.environment = ${other} and ${sameIdentity} ${isAlike}
      )`.execute(sql);
    yield rows.map(({ key }) => key);
    after = last;
  }
}

/** Ends early if the environment has become another's. */
function inOwnSteps(
  database: Database,
  { sys }: Named,
  step: (sql: Sql, current: Named) => Promise<boolean>,
): Promise<void> {
  return inSteps(database, async (sql) => {
    const current = await spaceRecords(sql).find('Environment', sys.id);
    if (current && current.sys.task === sys.task) return step(sql, current);
    throw new Error(`The environment "${sys.id}" was deleted or made anew meanwhile.`);
  });
}

/** The copy is of the moment at which this ends, and only then can it be read. */
export async function fillClone(database: Database, clone: Named, source: string): Promise<void> {
  const target = clone.sys.id;
  const mark = await readMark(database.reader, 'change');
  let last: Identity | undefined;
  await inOwnSteps(database, clone, async (sql, current) => {
    const page = await pageOf(sql, source, last);
    last = page.at(-1);
    await copy(
      sql,
      page.map(({ key }) => key),
      target,
    );
    if (last) {
      await spaceRecords(sql).put('Environment', withStatus(current, 'queued'));
      return false;
    }
    const isThere = sql.selectFrom('model_revisions').selectAll().where('environment', '=', source);
    if (!(await isThere.executeTakeFirst())) throw new Error(`"${source}" was deleted meanwhile.`);
    if (mark !== (await readMark(sql, 'change'))) {
      for await (const keys of unmatched(sql, [target, source], 'document'))
        await remove(sql, keys);
      for await (const keys of unmatched(sql, [source, target], 'identity'))
        await copy(sql, keys, target);
    }
    await spaceRecords(sql).put('Environment', withoutTask(withStatus(current, 'ready')));
    await new Records(sql, target).reviseModel();
    await renewMark(sql, 'change');
    return true;
  });
}

function withoutTask({ sys: { task, ...sys }, ...environment }: Named): Named {
  return { ...environment, sys };
}

/** For one that can no longer be read. It stays listed until it is empty, so a crash leaves no orphan. */
export function emptyEnvironment(database: Database, environment: Named): Promise<void> {
  const { id } = environment.sys;
  return inOwnSteps(database, environment, async (sql) => {
    const isEmpty = await removeSomeRecords(sql, id);
    if (isEmpty) await spaceRecords(sql).remove('Environment', id);
    return isEmpty;
  });
}
