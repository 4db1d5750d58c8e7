// Fills the portal with a past, for a demo. Nobody is mailed.
import { addUser, randomSecret, withTables, type Database } from 'monomer/backend';
import type { MessageContent } from '../contracts/office';
import type { ContactCategory, Status } from '../contracts/portal-terms';
import { roles } from '../contracts/roles';
import type { Line } from '../contracts/samples';
import { storeDocument } from './documents';
import { messageRow } from './messages';
import { kinds, nextNumber, shipmentRow, signatureOf, type Move } from './shipments';
import type { Kind, PortalSql, PortalTables } from './tables';
import { userByEmail, type NewCustomer } from './users';

export interface PastShipment {
  kind: Kind;
  email: string;
  daysAgo: number;
  lines: Line[];
  /** Those after the first status, a day apart. */
  moves: Status[];
  trackingCode?: string;
  document?: { name: string; draw: (number: string) => Promise<Uint8Array> };
}

export interface PastMessage extends Partial<MessageContent> {
  category: ContactCategory;
  daysAgo: number;
  isHandled?: boolean;
}

export interface PastRecords {
  /** The address of the member of staff who did the work. */
  handledBy: string;
  /** They get passwords that nobody knows. */
  customers: Omit<NewCustomer, 'password' | 'role'>[];
  shipments: PastShipment[];
  messages: PastMessage[];
}

const dayMs = 24 * 60 * 60 * 1000;

async function addShipment(sql: PortalSql, past: PastShipment, staff: string): Promise<void> {
  const { kind, lines, document } = past;
  const customer = await userByEmail(sql, past.email);
  if (!customer) return;
  const number = await nextNumber(sql, kind);
  const start = Date.now() - past.daysAgo * dayMs;
  const by = kind === 'sample' ? signatureOf(customer) : staff;
  const later = past.moves.map((status, index): Move => {
    const trackingCode = ['Shipped', 'In Transit'].includes(status) ? past.trackingCode : undefined;
    return { status, at: start + (index + 1) * dayMs, by: staff, trackingCode };
  });
  const log: [Move, ...Move[]] = [{ status: kinds[kind].first, at: start, by }, ...later];
  for (const group of kind === 'sample' ? lines.map((line) => [line]) : [lines]) {
    const { key } = await sql
      .insertInto('shipments')
      .values(shipmentRow({ kind, number, customer, lines: group, log }))
      .returning('key')
      .executeTakeFirstOrThrow();
    if (!document) continue;
    await storeDocument(sql, key, { name: document.name, content: await document.draw(number) });
  }
}

async function addMessage(sql: PortalSql, past: PastMessage, staff: string): Promise<void> {
  const { category, daysAgo, isHandled, ...written } = past;
  const at = Date.now() - daysAgo * dayMs;
  const content = { Sender: {}, Assunto: '', Mensagem: '', Items: [], ...written };
  const handling = { status: 'handled', handled_by: staff, handled_at: at + dayMs } as const;
  await sql
    .insertInto('messages')
    .values({
      ...messageRow({ category, content, at }),
      origin: 'demo',
      ...(isHandled && handling),
    })
    .execute();
}

/** Only into a portal that has never had a sample or an order. */
export async function seedRecords(store: Database, records: PastRecords): Promise<void> {
  const database = withTables<PortalTables>(store);
  const isUsed = (sql: PortalSql) => sql.selectFrom('counters').selectAll().executeTakeFirst();
  if (await isUsed(database.reader)) return;
  for (const customer of records.customers) {
    await addUser(store, {
      ...customer,
      role: roles.customer,
      password: randomSecret(),
      isDemo: true,
    });
  }
  await database.write(async (sql) => {
    const user = await userByEmail(sql, records.handledBy);
    if (!user || (await isUsed(sql))) return;
    const shipments = records.shipments.toSorted((one, other) => other.daysAgo - one.daysAgo);
    for (const shipment of shipments) await addShipment(sql, shipment, signatureOf(user));
    for (const message of records.messages) await addMessage(sql, message, signatureOf(user));
  });
}

function gistOf({ Sender = {}, Mensagem = '' }: Partial<MessageContent>): string {
  return JSON.stringify([Sender, Mensagem]);
}

/** Gives an origin to the messages that were written before messages had one. */
export async function settleMessages(store: Database, { messages }: PastRecords): Promise<void> {
  const database = withTables<PortalTables>(store);
  const unsettled = database.reader.selectFrom('messages').where('origin', '=', 'unknown');
  const rows = await unsettled.select(['key', 'content']).execute();
  if (rows.length === 0) return;
  const gists = new Set(messages.map(gistOf));
  await database.write(async (sql) => {
    for (const { key, content } of rows) {
      const message: MessageContent = JSON.parse(content);
      const origin = gists.has(gistOf(message)) ? 'demo' : 'real';
      await sql.updateTable('messages').set({ origin }).where('key', '=', key).execute();
    }
  });
}
