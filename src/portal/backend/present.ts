// Samples and orders as the API shows them. Who moved one is for staff alone.
import { sql as raw } from 'kysely';
import { isAmong } from 'monomer/backend';
import {
  staffOrder,
  staffSample,
  type Handling,
  type StaffOrder,
  type StaffSample,
} from '../contracts/office';
import { orderSchema, type Order } from '../contracts/orders';
import { sampleSchema, type Sample } from '../contracts/samples';
import type { Queue } from './queue';
import type { PortalServices } from './services';
import { addressOf, linesOf, logOf, nextStatuses, statusChanges, type Shipment } from './shipments';
import type { Kind, PortalSql, PortalUser } from './tables';
import { ownerOf } from './users';

export function instant(time: number): string {
  return new Date(time).toISOString();
}

function handlingOf(shipment: Shipment, customer: PortalUser): Handling {
  const { id, first_name, last_name, email, company } = customer;
  const person =
    customer.erased_at === null
      ? { Name: `${first_name} ${last_name}`, Email: email }
      : { Name: '', Email: '', IsDeleted: true };
  return {
    Customer: { Id: id, Company: company, ...person },
    Note: shipment.note,
    Next: nextStatuses(shipment),
    Log: logOf(shipment).map(({ status, at, by, trackingCode, amendment }) => ({
      Status__c: status,
      StatusDate: instant(at),
      By: by,
      TrackingCode: trackingCode,
      Amendment: amendment,
    })),
  };
}

function documentsOf(sql: PortalSql, shipments: Shipment[]) {
  const orders = shipments.filter(({ kind }) => kind === 'order').map(({ key }) => key);
  return sql
    .selectFrom('order_documents')
    .select(['key', 'shipment', 'name', 'size'])
    .where(isAmong(raw.ref('shipment'), orders))
    .orderBy('key')
    .execute();
}

/** All that is known. Each reader's schema keeps its own part. */
async function describe({ database, settings }: PortalServices, shipments: Shipment[]) {
  const ids = [...new Set(shipments.map(({ user_id }) => user_id))];
  const users = await database.reader
    .selectFrom('users')
    .selectAll()
    .where(isAmong(raw.ref('id'), ids))
    .execute();
  const customers = new Map(users.map((user) => [user.id, user]));
  const documents = await documentsOf(database.reader, shipments);

  return shipments.flatMap((shipment) => {
    const customer = customers.get(shipment.user_id);
    if (!customer) return [];
    const owner = ownerOf(customer, settings);
    const lines = linesOf(shipment);
    const history = statusChanges(logOf(shipment)).map(({ status, at }) => ({
      Status__c: status,
      StatusDate: instant(at),
    }));
    return {
      Id: String(shipment.key),
      Name: shipment.number,
      CreatedDate: instant(shipment.created_at),
      Owner: { Name: owner.CommunityNickname, Email: owner.Email },
      ...history.at(-1),
      History: history,
      TrackingCode: shipment.tracking_code,
      ShippingAddress: addressOf(shipment),
      ...lines[0],
      Items: lines,
      Documents: documents
        .filter((document) => document.shipment === shipment.key)
        .map(({ key, name, size }) => ({ Id: String(key), Name: name, Size: size })),
      ...handlingOf(shipment, customer),
    };
  });
}

export async function presentSamples(
  services: PortalServices,
  rows: Shipment[],
): Promise<Sample[]> {
  return (await describe(services, rows)).map((record) => sampleSchema.parse(record));
}

export async function presentOrders(services: PortalServices, rows: Shipment[]): Promise<Order[]> {
  return (await describe(services, rows)).map((record) => orderSchema.parse(record));
}

function queueOf<Item>(kind: Kind, schema: { parse(record: unknown): Item }): Queue<Item> {
  return {
    table: 'shipments',
    key: 'key',
    status: raw`status`,
    scope: () => raw`kind = ${kind}`,
    async load(services, keys) {
      const found = await services.database.reader
        .selectFrom('shipments')
        .selectAll()
        .where(isAmong(raw.ref('key'), keys))
        .orderBy('created_at', 'desc')
        .orderBy('key', 'desc')
        .execute();
      // In the query, this would draw the planner to an index that holds the whole queue.
      const rows = found.filter((row) => row.kind === kind);
      return (await describe(services, rows)).map((record) => schema.parse(record));
    },
  };
}

export const sampleQueue: Queue<StaffSample> = queueOf('sample', staffSample);
export const orderQueue: Queue<StaffOrder> = queueOf('order', staffOrder);
