// What the back office's four lists have in common.
import { sql as raw, type RawBuilder, type SqlBool } from 'kysely';
import { AccountError, contains, plainForm } from 'monomer/backend';
import { staffPageSize, type ListQuery } from '../contracts/account-staff';
import { messageQuery, type Listed, type MessageQuery } from '../contracts/office';
import type { PortalServices } from './services';

export type Key = string | number;

export interface Queue<Item> {
  table: 'shipments' | 'messages' | 'users';
  key: 'key' | 'id';
  /** A row's status. */
  status: RawBuilder<string>;
  scope(query: MessageQuery): RawBuilder<SqlBool>;
  /** Newest first. It leaves out rows that are not this queue's. */
  load(services: PortalServices, keys: Key[]): Promise<Item[]>;
}

const mostWords = 8;

export function searchText(...parts: (string | null | undefined)[]): string {
  return plainForm(parts.filter(Boolean).join(' '));
}

/** Every word of the search must be found. */
function matching(queue: Queue<unknown>, query: MessageQuery): RawBuilder<unknown> {
  const words = plainForm(query.search).split(' ').filter(Boolean).slice(0, mostWords);
  const conditions = words.map((word) => contains(raw.ref('folded'), word));
  const all = raw.join([queue.scope(query), ...conditions], raw` and `);
  return raw`from ${raw.table(queue.table)} where ${all}`;
}

interface Tally {
  name: string;
  total: number;
  /** When the newest match of a search was made. */
  newest: number;
}

async function talliesOf(
  { database }: PortalServices,
  queue: Queue<unknown>,
  query: MessageQuery,
): Promise<Tally[]> {
  const newest = query.search ? raw`max(created_at)` : raw.lit(Number.MAX_SAFE_INTEGER);
  const { rows } = await raw<Tally>`
    select ${queue.status} as name, count(*) as total, ${newest} as newest
    ${matching(queue, query)} group by 1
  `.execute(database.reader);
  return rows;
}

function byStatus(tallies: Tally[]): Record<string, number> {
  return Object.fromEntries(tallies.map(({ name, total }) => [name, total]));
}

export async function countsOf(
  services: PortalServices,
  queue: Queue<unknown>,
): Promise<Record<string, number>> {
  return byStatus(await talliesOf(services, queue, messageQuery.parse({})));
}

export async function keysOf(
  { database }: PortalServices,
  queue: Queue<unknown>,
  query: MessageQuery,
  page?: { newest: number; size: number; skipped: number },
): Promise<Key[]> {
  const key = raw.ref(queue.key);
  const inStatus = query.status ? raw`and ${queue.status} = ${query.status}` : raw``;
  const inTime = page ? raw`and created_at <= ${page.newest}` : raw``;
  const range = page ? raw`limit ${page.size} offset ${page.skipped}` : raw``;
  const { rows } = await raw<{ found: Key }>`
    select ${key} as found ${matching(queue, query)} ${inStatus} ${inTime}
    order by created_at desc, ${key} desc ${range}
  `.execute(database.reader);
  return rows.map(({ found }) => found);
}

export function listing<Item>(
  queue: Queue<Item>,
): (call: { query(): ListQuery }, services: PortalServices) => Promise<Listed<Item>> {
  return async (call, services): Promise<Listed<Item>> => {
    const query = { category: '', ...call.query() };
    const tallies = await talliesOf(services, queue, query);
    const counts = byStatus(tallies);
    const wanted = tallies.filter(({ name }) => !query.status || name === query.status);
    const total = wanted.reduce((sum, tally) => sum + tally.total, 0);
    const skipped = (query.page - 1) * staffPageSize;
    // With these two, a search reads only from its first match to its last.
    const newest = Math.max(...wanted.map((tally) => tally.newest));
    const size = Math.min(staffPageSize, total - skipped);
    if (size <= 0) return { items: [], total, counts };
    const keys = await keysOf(services, queue, query, { newest, size, skipped });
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
  services: PortalServices,
  queue: Queue<Item>,
  id: string,
): Promise<Item> {
  const [item] = await queue.load(services, [queue.key === 'key' ? keyIn(id) : id]);
  if (!item) throw noSuchRecord();
  return item;
}

export function reading<Item>(
  queue: Queue<Item>,
): (call: { parameter(name: 'id'): string }, services: PortalServices) => Promise<Item> {
  return (call, services) => loadOne(services, queue, call.parameter('id'));
}
