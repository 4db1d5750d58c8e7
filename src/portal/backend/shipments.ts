// How samples and orders are stored.
import { sql as raw, type Insertable, type Selectable } from 'kysely';
import { addressSchema, type Address } from '../contracts/address';
import type { Amendment } from '../contracts/office';
import { nextOrderStatuses, nextSampleStatuses, type Status } from '../contracts/portal-terms';
import { roles } from '../contracts/roles';
import type { Line } from '../contracts/samples';
import { searchText } from './queue';
import type { Kind, PortalSql, PortalUser, ShipmentTable } from './tables';

export type Shipment = Selectable<ShipmentTable>;

export const kinds = {
  sample: { prefix: 'AM', first: 'Requested', next: nextSampleStatuses },
  order: { prefix: 'PD', first: 'Under Analysis', next: nextOrderStatuses },
} as const;

/** One that only sets a tracking code, or amends an order, repeats the status before it. */
export interface Move {
  status: Status;
  at: number;
  by: string;
  trackingCode?: string;
  amendment?: Amendment;
  requestHash?: string;
}

export function logOf(shipment: Pick<Shipment, 'log'>): Move[] {
  const log: Move[] = JSON.parse(shipment.log);
  return log;
}

export function linesOf(shipment: Pick<Shipment, 'items'>): Line[] {
  const lines: Line[] = JSON.parse(shipment.items);
  return lines;
}

export function accountAddress({ profile }: Pick<PortalUser, 'profile'>): Address {
  return addressSchema.parse(JSON.parse(profile));
}

export function addressOf({ address }: Pick<Shipment, 'address'>): Address | null {
  return address === null ? null : addressSchema.parse(JSON.parse(address));
}

export function statusChanges(log: readonly Move[]): Move[] {
  return log.filter(({ status }, index) => status !== log[index - 1]?.status);
}

export function nextStatuses(shipment: Shipment): Status[] {
  return kinds[shipment.kind].next(statusChanges(logOf(shipment)).map(({ status }) => status));
}

export function signatureOf({ first_name, last_name, email }: PortalUser): string {
  return `${first_name} ${last_name} <${email}>`;
}

/** A number is never given twice, even after its record was erased. */
export async function nextNumber(sql: PortalSql, kind: Kind): Promise<string> {
  const { value } = await sql
    .insertInto('counters')
    .values({ name: kind, value: 100_001 })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ value: row('counters.value', '+', 1) })),
    )
    .returning('value')
    .executeTakeFirstOrThrow();
  return `${kinds[kind].prefix}-${value}`;
}

export interface NewShipment {
  kind: Kind;
  number: string;
  customer: PortalUser;
  lines: Line[];
  log: [Move, ...Move[]];
  note?: string;
  /** Unless it is given, the account's. */
  address?: Address;
}

export function foldedOf(
  customer: PortalUser,
  shipment: Pick<Shipment, 'number' | 'items' | 'tracking_code'>,
): string {
  const products = linesOf(shipment).flatMap(({ Product__r }) => Object.values(Product__r));
  return searchText(shipment.number, ...products, shipment.tracking_code, customer.folded);
}

/** So that staff find a customer's records by the new name. */
export async function renameInShipments(
  sql: PortalSql,
  user: PortalUser,
  folded: string,
): Promise<void> {
  await sql
    .updateTable('shipments')
    .set({ folded: raw`replace(folded, ${user.folded}, ${folded})` })
    .where('user_id', '=', user.id)
    .execute();
}

export function shipmentRow(shipment: NewShipment): Insertable<ShipmentTable> {
  const { kind, number, customer, lines, log, note = '', address } = shipment;
  const [first] = log;
  const searched = {
    number,
    items: JSON.stringify(lines),
    tracking_code: log.findLast((move) => move.trackingCode)?.trackingCode ?? null,
  };
  return {
    ...searched,
    kind,
    user_id: customer.id,
    sku: lines[0]?.Product__r.External_Id__c ?? '',
    note,
    address: JSON.stringify(address ?? accountAddress(customer)),
    status: (log.at(-1) ?? first).status,
    log: JSON.stringify(log),
    created_at: first.at,
    folded: foldedOf(customer, searched),
    request_hash: first.requestHash ?? null,
  };
}

/** What an earlier sending of this request stored. */
export async function storedBy(sql: PortalSql, hash: string | null): Promise<Shipment[]> {
  if (!hash) return [];
  return sql
    .selectFrom('shipments')
    .selectAll()
    .where('request_hash', '=', hash)
    .orderBy('key')
    .execute();
}

export function customerOf(sql: PortalSql, id: string): Promise<PortalUser | undefined> {
  return sql
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .where('role', '=', roles.customer)
    .executeTakeFirst();
}

/** Newest first, with a request's lines in the order that they were asked for. */
export function shipmentsOf(sql: PortalSql, userId: string, kind: Kind): Promise<Shipment[]> {
  return sql
    .selectFrom('shipments')
    .selectAll()
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .orderBy('created_at', 'desc')
    .orderBy('number', 'desc')
    .orderBy('key')
    .execute();
}
