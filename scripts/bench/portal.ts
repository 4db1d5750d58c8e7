// Times the back office's queues at the account API, with 100,000 samples from 5,000 customers.
// The baseline is a signed-in read of one user.
import { randomUUID } from 'node:crypto';
import { withTables } from '../../src/monomer/backend/database/database';
import { userRow } from '../../src/monomer/backend/identity/users';
import { shipmentRow } from '../../src/portal/backend/shipments';
import type { PortalSql, PortalTables } from '../../src/portal/backend/tables';
import { foldedUser, profileColumns } from '../../src/portal/backend/users';
import { sampleSteps } from '../../src/portal/contracts/portal-terms';
import { roles } from '../../src/portal/contracts/roles';
import { newAccount } from '../../tests/support/accounts';
import { startTestBackend } from '../../tests/support/backend';
import { accountClient } from '../../tests/support/customers';
import { withStore } from '../lib/accounts';
import { sample } from './measure';
import { timing, type Row } from './report';

const customers = 5000;
const samplesEach = 20;
const yearMs = 365 * 24 * 60 * 60 * 1000;

async function addSamples(sql: PortalSql): Promise<void> {
  const row = await userRow({
    email: '',
    name: 'Bench Customer',
    role: roles.customer,
    password: 'x',
  });
  const model = { ...row, ...profileColumns(row, {}) };
  for (let index = 0; index < customers; index++) {
    const user = { ...model, email: `customer-${index}@bench.example`, company: `Lab ${index}` };
    const customer = { ...user, id: randomUUID(), folded: foldedUser(user) };
    const rows = Array.from({ length: samplesEach }, (_, place) => {
      const serial = index * samplesEach + place;
      const at = Date.now() - yearMs * (1 - serial / (customers * samplesEach));
      const Product__r = { External_Id__c: `QM${serial % 300}`, Name: `Éster ${serial % 300}` };
      const later = sampleSteps.slice(1, 1 + (serial % sampleSteps.length));
      return shipmentRow({
        kind: 'sample',
        number: `AM-${200_000 + serial}`,
        customer,
        lines: [{ Product__r, Quantity__c: 1, Quantity_Type__c: 'Unit' }],
        log: [
          { status: 'Requested', at, by: user.email },
          ...later.map((status) => ({ status, at, by: 'Staff' })),
        ],
      });
    });
    await sql.insertInto('users').values(customer).execute();
    await sql.insertInto('shipments').values(rows).execute();
  }
}

const queues = {
  'first page': '/Staff/Sample',
  'last page': '/Staff/Sample?page=4000',
  'one status': '/Staff/Sample?status=Requested',
  'search for a product': '/Staff/Sample?search=qm42',
  'search for the oldest number': '/Staff/Sample?search=AM-200000',
  'search for a customer': '/Staff/Sample?search=customer-77@',
  'search that all match': '/Staff/Sample?search=ester',
  accounts: '/Staff/Account',
  overview: '/Staff/Overview',
};

export async function measure(): Promise<Row[]> {
  const backend = await startTestBackend();
  try {
    await withStore(backend, (database) => withTables<PortalTables>(database).write(addSamples));
    const { call, tokenOf } = accountClient(() => `${backend.origin}/api`);
    const token = await tokenOf(await newAccount(backend, roles.staff));
    const timesOf = (path: string): Promise<number[]> =>
      sample(100, async () => {
        const { status } = await call(`GET ${path}`, { token });
        if (status !== 200) throw new Error(`${path} answered ${status}.`);
      });

    const baseline = { name: 'one user', samples: await timesOf('/Account/Contact') };
    const rows: Row[] = [];
    for (const [name, path] of Object.entries(queues)) {
      rows.push(timing(`Back office, ${name}`, await timesOf(path), baseline, { p95: 50 }));
    }
    return rows;
  } finally {
    await backend.close();
  }
}
