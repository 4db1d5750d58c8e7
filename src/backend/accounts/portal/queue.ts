// What the back office's four lists have in common.
import { sql as raw, type RawBuilder, type SqlBool } from 'kysely';
import { staffPageSize } from '../../../contracts/account-staff';
import { messageQuery, type Listed, type MessageQuery } from '../../../contracts/office';
import { fold } from '../../search/words';
import type { Handler, Services } from '../call';
import { AccountError } from '../errors';

export type Key = string | number;

export interface Queue<Item> {
  table: 'shipments' | 'messages' | 'users';
  key: 'key' | 'id';
  /** A row's status. */
  status: RawBuilder<string>;
  scope(query: MessageQuery): RawBuilder<SqlBool>;
  /** Newest first. It leaves out rows that are not this queue's. */
  load(services: Services, keys: Key[]): Promise<Item[]>;
}

const mostWords = 8;

export function searchText(...parts: (string | null | undefined)[]): string {
  return fold(parts.filter(Boolean).join(' '));
}

/** Every word of the search must be found. */
function matching(queue: Queue<unknown>, query: MessageQuery): RawBuilder<unknown> {
  const words = fold(query.search).split(' ').filter(Boolean).slice(0, mostWords);
  const conditions = words.map((word) => raw`instr(folded, ${word}) > 0`);
  const all = raw.join([queue.scope(query), ...conditions], raw` and `);
  return raw`from ${raw.table(queue.table)} where ${all}`;
}

export async function countsOf(
  { database }: Services,
  queue: Queue<unknown>,
  query = messageQuery.parse({}),
): Promise<Record<string, number>> {
  const { rows } = await raw<{ name: string; total: number }>`
    select ${queue.status} as name, count(*) as total ${matching(queue, query)} group by 1
  `.execute(database.reader);
  return Object.fromEntries(rows.map(({ name, total }) => [name, total]));
}

export async function keysOf(
  { database }: Services,
  queue: Queue<unknown>,
  query: MessageQuery,
  range = raw``,
): Promise<Key[]> {
  const key = raw.ref(queue.key);
  const inStatus = query.status ? raw`and ${queue.status} = ${query.status}` : raw``;
  const { rows } = await raw<{ found: Key }>`
    select ${key} as found ${matching(queue, query)} ${inStatus}
    order by created_at desc, ${key} desc ${range}
  `.execute(database.reader);
  return rows.map(({ found }) => found);
}

export function listing<Item>(queue: Queue<Item>): Handler {
  return async (call, services): Promise<Listed<Item>> => {
    const query = call.query(messageQuery);
    const counts = await countsOf(services, queue, query);
    const total = Object.entries(counts)
      .filter(([status]) => !query.status || status === query.status)
      .reduce((sum, [, count]) => sum + count, 0);
    const skipped = (query.page - 1) * staffPageSize;
    // Asking for no more than there is lets the search stop at its last match.
    const size = Math.min(staffPageSize, total - skipped);
    if (size <= 0) return { items: [], total, counts };
    const keys = await keysOf(services, queue, query, raw`limit ${size} offset ${skipped}`);
    return { items: await queue.load(services, keys), total, counts };
  };
}

export function noSuchRecord(): AccountError {
  return new AccountError(404, 'There is no such record.');
}

/** The number in an address, or one that no row has. */
export function keyIn(id: string): number {
  return /^\d{1,15}$/.test(id) ? Number(id) : 0;
}

export async function loadOne<Item>(
  services: Services,
  queue: Queue<Item>,
  id: string,
): Promise<Item> {
  const [item] = await queue.load(services, [queue.key === 'key' ? keyIn(id) : id]);
  if (!item) throw noSuchRecord();
  return item;
}

export function reading(queue: Queue<unknown>): Handler {
  return (call, services) => loadOne(services, queue, call.parameter('id'));
}
