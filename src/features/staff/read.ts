import type {
  Listed,
  MessageQuery,
  StaffAccount,
  StaffMessage,
  StaffOrder,
  StaffSample,
} from '../../portal/contracts/office';
import { readAccount } from '../auth/read-account';
import { readListQuery } from './queue';

interface Items {
  Sample: StaffSample;
  Order: StaffOrder;
  Message: StaffMessage;
  Account: StaffAccount;
}

export type QueueName = keyof Items;

const queues: {
  [Name in QueueName]: {
    list: (query: MessageQuery) => Promise<Listed<Items[Name]> | undefined>;
    one: (parameters: { id: string }) => Promise<Items[Name] | undefined>;
  };
} = {
  Sample: {
    list: (query) => readAccount('GET /Staff/Sample', { query }),
    one: (parameters) => readAccount('GET /Staff/Sample/{id}', { parameters }),
  },
  Order: {
    list: (query) => readAccount('GET /Staff/Order', { query }),
    one: (parameters) => readAccount('GET /Staff/Order/{id}', { parameters }),
  },
  Message: {
    list: (query) => readAccount('GET /Staff/Message', { query }),
    one: (parameters) => readAccount('GET /Staff/Message/{id}', { parameters }),
  },
  Account: {
    list: (query) => readAccount('GET /Staff/Account', { query }),
    one: (parameters) => readAccount('GET /Staff/Account/{id}', { parameters }),
  },
};

export async function readQueue<Name extends QueueName>(
  name: Name,
  wanted: object,
): Promise<Listed<Items[Name]> & { query: MessageQuery }> {
  const query = readListQuery({ ...wanted });
  return { items: [], total: 0, counts: {}, ...(await queues[name].list(query)), query };
}

export function readRecord<Name extends QueueName>(
  name: Name,
  id: string,
): Promise<Items[Name] | undefined> {
  return queues[name].one({ id });
}
