import { refusal } from 'monomer/backend';
import { mailCustomer } from './letters';
import { orderQueue, presentOrders } from './present';
import { productsOf, requireProduct } from './products';
import { loadOne } from './queue';
import { requestHash } from './repeats';
import { ownShipments } from './samples';
import type { PortalHandler } from './services';
import { customerOf, nextNumber, shipmentRow, signatureOf, storedBy, type Move } from './shipments';
import type { PortalSql, PortalUser } from './tables';

export const listOrders: PortalHandler<'listOrders'> = async (call, services) =>
  presentOrders(services, await ownShipments(call, services.database.reader, 'order'));

async function requireAccount(sql: PortalSql, id: string): Promise<PortalUser> {
  const customer = await customerOf(sql, id);
  if (!customer) throw refusal(400, 'AccountId', 'There is no such account.');
  if (customer.erased_at !== null) throw refusal(400, 'AccountId', 'This account was deleted.');
  return customer;
}

export const enterOrder: PortalHandler<'enterOrder'> = async (call, services) => {
  const { AccountId, Items } = await call.body();
  const hash = requestHash(call, 'order', call.user.id, AccountId, Items);
  const { language } = await requireAccount(services.database.reader, AccountId);
  const products = await productsOf(services.cms, Items, language);
  const lines = Items.map((item) => {
    const { Units, ...Product__r } = requireProduct(products, item);
    return { ...item, Product__r };
  });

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
