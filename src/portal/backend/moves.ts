import { refusal } from 'monomer/backend';
import type { MoveRequest } from '../contracts/office';
import { mailCustomer } from './letters';
import { keyIn, loadOne, noSuchRecord, type Queue } from './queue';
import { requestHash } from './repeats';
import type { PortalCall, PortalServices } from './services';
import {
  customerOf,
  foldedOf,
  logOf,
  nextStatuses,
  signatureOf,
  type Move,
  type Shipment,
} from './shipments';
import type { Kind, PortalSql } from './tables';

export async function requireShipment(sql: PortalSql, kind: Kind, id: string): Promise<Shipment> {
  const shipment = await sql
    .selectFrom('shipments')
    .selectAll()
    .where('key', '=', keyIn(id))
    .executeTakeFirst();
  if (shipment?.kind !== kind) throw noSuchRecord();
  return shipment;
}

/** Nothing if the request asks for no change. */
function changeOf(
  shipment: Shipment,
  { Status__c: asked, TrackingCode: code }: MoveRequest,
): Pick<Move, 'status' | 'trackingCode'> | undefined {
  const trackingCode = code === (shipment.tracking_code ?? '') ? undefined : code;
  if (!asked && trackingCode === undefined) return undefined;
  const status = asked ?? shipment.status;
  const next = nextStatuses(shipment);
  const setsCodeOnly =
    status === shipment.status && trackingCode !== undefined && status !== 'Cancelled';
  if (setsCodeOnly || next.includes(status)) return { status, trackingCode };
  const ways = next.length > 0 ? `may move to: ${next.join(', ')}` : 'moves no further';
  throw refusal(409, 'Status__c', `${shipment.number} is ${shipment.status}, and ${ways}.`);
}

export function moving<Item>(
  kind: Kind,
  queue: Queue<Item>,
): (call: PortalCall<'moveSample' | 'moveOrder'>, services: PortalServices) => Promise<Item> {
  return async (call, services) => {
    const id = call.parameter('id');
    const request = await call.body();
    const hash = requestHash(call, call.user.id, request) ?? undefined;
    await services.database.write(async (sql) => {
      const shipment = await requireShipment(sql, kind, id);
      const log = logOf(shipment);
      if (hash && log.some((move) => move.requestHash === hash)) return;
      const change = changeOf(shipment, request);
      const customer = await customerOf(sql, shipment.user_id);
      if (!change || !customer) return;

      log.push({ ...change, at: Date.now(), by: signatureOf(call.user), requestHash: hash });
      const tracking_code = (change.trackingCode ?? shipment.tracking_code) || null;
      const changed = {
        status: change.status,
        tracking_code,
        log: JSON.stringify(log),
        folded: foldedOf(customer, { ...shipment, tracking_code }),
      };
      await sql.updateTable('shipments').set(changed).where('key', '=', shipment.key).execute();
      await mailCustomer(sql, services, customer, [{ ...shipment, ...changed }]);
    });
    return loadOne(services, queue, id);
  };
}
