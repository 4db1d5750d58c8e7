import { refusal } from 'monomer/backend';
import type { Amendment, MoveRequest } from '../contracts/office';
import type { Status } from '../contracts/portal-terms';
import { mailCustomer } from './letters';
import { keyIn, loadOne, noSuchRecord, type Queue } from './queue';
import { requestHash } from './repeats';
import type { PortalCall, PortalServices } from './services';
import {
  customerOf,
  foldedOf,
  linesOf,
  logOf,
  nextStatuses,
  signatureOf,
  type Move,
  type Shipment,
} from './shipments';
import type { Kind, PortalSql, PortalUser } from './tables';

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

/** Stores the shipment as it is given, with one more move in its log. */
async function record(
  sql: PortalSql,
  customer: PortalUser,
  shipment: Shipment,
  move: Move,
): Promise<Shipment> {
  const tracking_code = (move.trackingCode ?? shipment.tracking_code) || null;
  const changed = {
    status: move.status,
    items: shipment.items,
    sku: linesOf(shipment)[0]?.Product__r.External_Id__c ?? '',
    tracking_code,
    log: JSON.stringify([...logOf(shipment), move]),
    folded: foldedOf(customer, { ...shipment, tracking_code }),
  };
  await sql.updateTable('shipments').set(changed).where('key', '=', shipment.key).execute();
  return { ...shipment, ...changed };
}

/** Logs a change to an order's lines or PDFs, and tells the customer. */
export async function amend(
  sql: PortalSql,
  services: PortalServices,
  order: Shipment,
  { by, ...amendment }: Amendment & { by: PortalUser },
): Promise<void> {
  const customer = await customerOf(sql, order.user_id);
  if (!customer) return;
  const move = { status: order.status, at: Date.now(), by: signatureOf(by), amendment };
  await mailCustomer(sql, services, customer, [await record(sql, customer, order, move)]);
}

/** The lines of its request that stand where this one does, and can go where it is going. */
async function companyOf(sql: PortalSql, line: Shipment, status: Status): Promise<Shipment[]> {
  const lines = await sql
    .selectFrom('shipments')
    .selectAll()
    .where('user_id', '=', line.user_id)
    .where('kind', '=', line.kind)
    .where('number', '=', line.number)
    .where('status', '=', line.status)
    .orderBy('key')
    .execute();
  // A new code alone is for the parcel that had the old one.
  return lines.filter((each) =>
    status === line.status
      ? each.tracking_code === line.tracking_code
      : nextStatuses(each).includes(status),
  );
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
      if (hash && logOf(shipment).some((move) => move.requestHash === hash)) return;
      const change = changeOf(shipment, request);
      const customer = await customerOf(sql, shipment.user_id);
      if (!change || !customer) return;

      const move = { ...change, at: Date.now(), by: signatureOf(call.user), requestHash: hash };
      const lines = request.WholeRequest ? await companyOf(sql, shipment, move.status) : [shipment];
      const moved: Shipment[] = [];
      for (const line of lines) moved.push(await record(sql, customer, line, move));
      await mailCustomer(sql, services, customer, moved);
    });
    return loadOne(services, queue, id);
  };
}
