import { isDeepStrictEqual } from 'node:util';
import { refusal, type Cms } from 'monomer/backend';
import type { Language } from '../contracts/account-terms';
import type { OrderLine } from '../contracts/orders';
import type { Line } from '../contracts/samples';
import { mailCustomer } from './letters';
import { amend, requireShipment } from './moves';
import { orderQueue, presentOrders } from './present';
import { productCalled, productsOf } from './products';
import { loadOne } from './queue';
import { requestHash } from './repeats';
import { ownShipments } from './samples';
import type { PortalHandler } from './services';
import {
  customerOf,
  linesOf,
  nextNumber,
  shipmentRow,
  signatureOf,
  storedBy,
  type Move,
} from './shipments';
import type { PortalSql, PortalUser } from './tables';

export const listOrders: PortalHandler<'listOrders'> = async (call, services) =>
  presentOrders(services, await ownShipments(call, services.database.reader, 'order'));

async function requireAccount(sql: PortalSql, id: string): Promise<PortalUser> {
  const customer = await customerOf(sql, id);
  if (!customer) throw refusal(400, 'AccountId', 'There is no such account.');
  if (customer.erased_at !== null) throw refusal(400, 'AccountId', 'This account was deleted.');
  return customer;
}

/** A product that `earlier` has stays allowed, though it may have left the catalogue since. */
async function orderLines(
  cms: Cms,
  items: OrderLine[],
  language: Language,
  earlier: Line[] = [],
): Promise<Line[]> {
  const products = await productsOf(cms, items, language);
  const lines: Line[] = [];
  for (const [index, item] of items.entries()) {
    const text = item.Product__r.External_Id__c;
    const product =
      earlier.find(({ Product__r }) => Product__r.External_Id__c === text)?.Product__r ??
      products.get(text) ??
      (await productCalled(cms, text, language));
    if (!product) {
      const problem = `Line ${index + 1}: there is no product ${text}, or several have that name.`;
      throw refusal(400, `Items.${index}.Product__r`, problem);
    }
    const { External_Id__c, Name } = product;
    lines.push({ ...item, Product__r: { External_Id__c, Name } });
  }
  return lines;
}

export const enterOrder: PortalHandler<'enterOrder'> = async (call, services) => {
  const { AccountId, Items } = await call.body();
  const hash = requestHash(call, 'order', call.user.id, AccountId, Items);
  const { language } = await requireAccount(services.database.reader, AccountId);
  const lines = await orderLines(services.cms, Items, language);

  const { key } = await services.database.write(async (sql) => {
    const [earlier] = await storedBy(sql, hash);
    if (earlier) return earlier;
    const customer = await requireAccount(sql, AccountId);
    const number = await nextNumber(sql, 'order');
    const move: Move = {
      status: 'Under Analysis',
      at: Date.now(),
      by: signatureOf(call.user),
      requestHash: hash ?? undefined,
    };
    const row = await sql
      .insertInto('shipments')
      .values(shipmentRow({ kind: 'order', number, customer, lines, log: [move] }))
      .returningAll()
      .executeTakeFirstOrThrow();
    await mailCustomer(sql, services, customer, [row]);
    return row;
  });
  return loadOne(services, orderQueue, String(key));
};

export const correctOrder: PortalHandler<'correctOrder'> = async (call, services) => {
  const id = call.parameter('id');
  const { Items, Replaces } = await call.body();
  const { reader } = services.database;
  const known = await requireShipment(reader, 'order', id);
  const language = (await customerOf(reader, known.user_id))?.language ?? 'pt';
  const lines = await orderLines(services.cms, Items, language, linesOf(known));
  await services.database.write(async (sql) => {
    const order = await requireShipment(sql, 'order', id);
    if (isDeepStrictEqual(linesOf(order), lines)) return;
    if (order.status === 'Cancelled') throw refusal(409, 'Status__c', 'The order was cancelled.');
    if (Replaces && !isDeepStrictEqual(linesOf(order), Replaces)) {
      throw refusal(409, 'Replaces', "The order's lines have changed since you read them.");
    }
    const corrected = { ...order, items: JSON.stringify(lines) };
    await amend(sql, services, corrected, { is: 'corrected', by: call.user });
  });
  return loadOne(services, orderQueue, id);
};
