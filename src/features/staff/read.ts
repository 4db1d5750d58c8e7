import { readAccount } from 'monomer/server';
import type { ZodType } from 'zod';
import { listOf, type Listed, type MessageQuery } from '../../portal/contracts/office';
import { listSearch, readListQuery } from './queue';

export type QueueName = 'Sample' | 'Order' | 'Message' | 'Account';

export async function readQueue<Item>(
  name: QueueName,
  item: ZodType<Item>,
  wanted: object,
): Promise<Listed<Item> & { query: MessageQuery }> {
  const query = readListQuery({ ...wanted });
  const list = await readAccount(`/Staff/${name}${listSearch(query)}`, listOf(item));
  return { items: [], total: 0, counts: {}, ...list, query };
}

export async function readRecord<Item>(
  name: QueueName,
  item: ZodType<Item>,
  id: string,
): Promise<Item | undefined> {
  return /^[\w-]{1,64}$/.test(id) ? readAccount(`/Staff/${name}/${id}`, item) : undefined;
}
