// What editors and customers do during a drill, each as a plain request that is never repeated.
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { addUser } from '../../src/monomer/backend/identity/users';
import { vouchFor } from '../../src/monomer/shared/client-address';
import { roles } from '../../src/portal/contracts/roles';
import { accountClient, freshEmail, password, signUpBody } from '../../tests/support/customers';
import { drillSecret, managementToken, type BackendProcess } from './backend-process';

export interface Answer {
  status: number;
  text: string;
}

export const sampleBody = [{ Product__r: { External_Id__c: 'GUM' }, Quantity__c: 1 }];

const sampleReply = z.tuple([z.object({ Name: z.string() })]);

export function sampleNumberIn({ text }: Answer): string {
  return sampleReply.parse(JSON.parse(text))[0].Name;
}

export function assertOk({ status, text }: Answer): void {
  assert.ok(status < 300, `It answered ${status}: ${text}`);
}

export class Visitors {
  private readonly accounts = accountClient(() => `${this.backend.origin}/api`);

  constructor(private readonly backend: BackendProcess) {}

  async manage(method: string, path: string, body?: object | string, version = 0): Promise<Answer> {
    const response = await fetch(`${this.backend.origin}/spaces/local${path}`, {
      method,
      headers: {
        authorization: `Bearer ${managementToken}`,
        'x-contentful-content-type': 'product',
        'x-contentful-version': String(version),
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, text: await response.text() };
  }

  /** The least that a sample can be asked for with. */
  async openShop(): Promise<void> {
    const fields = [
      { id: 'sku', name: 'sku', type: 'Symbol' },
      { id: 'productName', name: 'productName', type: 'Text' },
      { id: 'sampleUnits', name: 'sampleUnits', type: 'Array', items: { type: 'Symbol' } },
    ];
    for (const code of ['pt-BR', 'en']) {
      const locale = { code, name: code, fallbackCode: 'en-US', optional: true };
      assertOk(await this.manage('POST', '/locales', locale));
    }
    assertOk(await this.manage('PUT', '/content_types/product', { name: 'Product', fields }));
    assertOk(await this.manage('PUT', '/content_types/product/published', undefined, 1));
    assertOk(await this.saveEntry('GUM'));
    assertOk(await this.publishEntry('GUM'));
  }

  saveEntry(id: string, name = id): Promise<Answer> {
    const fields = { sku: { 'en-US': id }, productName: { 'en-US': name } };
    return this.manage('PUT', `/entries/${id}`, { fields });
  }

  publishEntry(id: string): Promise<Answer> {
    return this.manage('PUT', `/entries/${id}/published`, undefined, 1);
  }

  async isDelivered(id: string): Promise<boolean> {
    const query = `{ product(id: "${id}") { sku } }`;
    const search = new URLSearchParams({ query, access_token: 'delivery' });
    const response = await fetch(`${this.backend.origin}/content/v1/spaces/local?${search}`);
    return (await response.text()).includes(`"sku":"${id}"`);
  }

  /** Each comes from an address of its own, as a crowd does. */
  signUp(email: string): Promise<Answer> {
    const address = [10, randomInt(256), randomInt(256), randomInt(256)].join('.');
    const headers = vouchFor(address, drillSecret);
    return this.accounts.call('POST /Account/SignUp', { body: signUpBody(email), headers });
  }

  async newCustomer(): Promise<{ email: string; token: string }> {
    const user = { email: freshEmail(), password };
    await this.backend.inStore((database) =>
      addUser(database, { ...user, name: 'Ana de Souza', role: roles.customer }),
    );
    return { email: user.email, token: await this.accounts.tokenOf(user) };
  }

  askForSample(token: string): Promise<Answer> {
    return this.accounts.call('POST /Account/Sample', { token, body: sampleBody });
  }

  readSamples(token: string): Promise<Answer> {
    return this.accounts.call('GET /Account/Sample', { token });
  }
}
