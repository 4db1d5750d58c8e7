import { signInFirst, spend } from 'monomer/backend';
import type { Address } from '../contracts/address';
import type { Line } from '../contracts/samples';
import { announceSamples, mailCustomer } from './letters';
import { presentSamples } from './present';
import { sampleLines } from './products';
import { noSuchRecord } from './queue';
import { requestHash } from './repeats';
import type { PortalCall, PortalHandler, PortalServices } from './services';
import {
  customerOf,
  nextNumber,
  shipmentRow,
  shipmentsOf,
  signatureOf,
  storedBy,
  type Move,
  type Shipment,
} from './shipments';
import type { Kind, PortalSql } from './tables';

/** The customer's own, or those of them that have the query's number. */
export async function ownShipments(
  call: PortalCall<'listSamples' | 'listOrders'>,
  sql: PortalSql,
  kind: Kind,
): Promise<Shipment[]> {
  const { id } = call.query();
  const all = await shipmentsOf(sql, call.user.id, kind);
  if (!id) return all;
  const found = all.filter(({ number }) => number === id.toUpperCase());
  if (found.length === 0) throw noSuchRecord();
  return found;
}

export const listSamples: PortalHandler<'listSamples'> = async (call, services) =>
  presentSamples(services, await ownShipments(call, services.database.reader, 'sample'));

interface SampleRequest {
  userId: string;
  lines: Line[];
  hash: string | null;
  note?: string;
  address?: Address;
}

export async function storeSamples(
  sql: PortalSql,
  services: PortalServices,
  { userId, lines, hash, note, address }: SampleRequest,
): Promise<Shipment[]> {
  const customer = await customerOf(sql, userId);
  if (!customer) throw signInFirst();
  await spend(sql, [{ subject: `samples for ${userId}`, most: 50, what: 'sample requests' }]);
  const number = await nextNumber(sql, 'sample');
  const move: Move = {
    status: 'Requested',
    at: Date.now(),
    by: signatureOf(customer),
    requestHash: hash ?? undefined,
  };
  const values = lines.map((line) =>
    shipmentRow({ kind: 'sample', number, customer, lines: [line], log: [move], note, address }),
  );
  const rows = await sql.insertInto('shipments').values(values).returningAll().execute();
  await mailCustomer(sql, services, customer, rows);
  await announceSamples(sql, services, customer, rows);
  return rows;
}

export const requestSamples: PortalHandler<'requestSamples'> = async (call, services) => {
  const { id: userId, language } = call.user;
  const asked = await call.body();
  const hash = requestHash(call, 'samples', userId, asked);
  const lines = await sampleLines(services.cms, asked, language);
  const address = asked.find((line) => line.ShippingAddress)?.ShippingAddress;
  const rows = await services.database.write(async (sql) => {
    const earlier = await storedBy(sql, hash);
    return earlier.length > 0
      ? earlier
      : storeSamples(sql, services, { userId, lines, hash, address });
  });
  return presentSamples(services, rows);
};
