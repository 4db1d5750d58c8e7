// The main journeys on the demo, while a third of the site's calls to its services are struck.
import type { Page } from '@playwright/test';
import { seedDemo } from '../../content-model/demo/seed';
import { registerWebhook } from '../../scripts/lib/prepare-content';
import { prepareSearch, searchWebhook } from '../../scripts/lib/search';
import { newAccount } from '../support/accounts';
import { settingsOf } from '../support/backend';
import { expect, open, test as base } from '../support/browser';
import { compose, focusedField, publish } from '../support/composing';
import { accountClient } from '../support/customers';
import { fill, submit } from '../support/demo-accounts';
import { startSiteProcess } from '../support/own-site';
import { closeDialog, pickProduct } from '../support/portal';
import { startEmptyQuimora } from '../support/quimora';
import { faults, seededFaults, startUnsteadyRelay } from '../support/unsteady-relay';

async function startUnsteadySite() {
  const quimora = await startEmptyQuimora();
  const { backend, editor } = quimora;
  await seedDemo(backend.management, () => {});
  await prepareSearch(settingsOf(backend));
  const relay = await startUnsteadyRelay(backend.origin);
  const secret = 'u'.repeat(64);
  const variables = { BACKEND_PORT: String(relay.port), CONTENTFUL_WEBHOOK_SECRET: secret };
  const { origin, server, get } = await startSiteProcess(quimora, variables);
  const settings = { connection: backend.connection, secret: () => secret };
  await registerWebhook(backend.management, settings, origin);
  await registerWebhook(backend.management, settings, origin, searchWebhook);
  const close = () => server.stop().then(() => (relay.close(), quimora.close()));
  return { origin, get, backend, editor, relay, close };
}

type Site = Awaited<ReturnType<typeof startUnsteadySite>>;

const test = base.extend<object, { site: Site }>({
  site: [
    async ({}, provide) => {
      const site = await startUnsteadySite();
      await provide(site);
      await site.close();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  baseURL: async ({ site: { origin, relay } }, provide) => {
    relay.seen.length = 0;
    relay.faultFor = seededFaults(1, 1 / 3);
    await provide(origin);
    expect(relay.seen.filter(({ fault }) => fault).length).toBeGreaterThan(0);
  },
  locale: 'en-US',
});

test.describe.configure({ timeout: 180_000 });
const patiently = expect.configure({ timeout: 30_000 });

/** Adds these faults, in turn, for the calls that match. */
function alsoStrike({ relay }: Site, pattern: RegExp, queue: (typeof faults)[number][]) {
  const others = relay.faultFor;
  relay.faultFor = (call) => (pattern.test(call) ? queue.shift() : others(call));
}

const address = {
  MailingCountry: 'Brazil',
  MailingState: 'Rio Grande do Sul',
  MailingCity: 'Nova Prata',
  MailingPostalCode: '95320-000',
  MailingStreet: 'Rua das Flores',
  AddressNumber__c: '12A',
  AddressDistrict__c: 'Centro',
};

async function signInAsCustomer(page: Page, site: Site) {
  const credentials = await newAccount(site.backend, 'customer');
  const api = accountClient(() => `${site.backend.origin}/api`);
  const token = await api.tokenOf(credentials);
  await api.call('PATCH /Account/Contact', { token, body: { ...address, FirstAccessDone: true } });
  await open(page, '/en/login');
  await fill(page, credentials);
  await submit(page);
  await page.waitForURL('/en/user/home');
  return () => api.call('GET /Account/Sample', { token });
}

test('a page arrives with all its blocks and pictures @full', async ({ page }) => {
  for (const path of ['/en', '/en/products/quimulsa-l10-qm000101']) {
    expect((await open(page, path)).status()).toBe(200);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Retry' })).toHaveCount(0);
    const broken = await page.locator('img').evaluateAll(async (images: HTMLImageElement[]) => {
      for (const image of images) image.loading = 'eager';
      await Promise.allSettled(images.map((image) => image.decode()));
      return images.filter((image) => image.naturalWidth === 0).map((image) => image.currentSrc);
    });
    expect(broken).toEqual([]);
  }
});

test('a search suggests a product, and lists it @full', async ({ page }) => {
  await open(page, '/en/corporate');
  const box = page.getByRole('combobox', { name: 'Search the site' });
  await box.fill('niacinamide');
  await patiently(page.getByRole('option', { name: 'Quimativa B3' })).toBeVisible();
  await box.press('Enter');
  await patiently(page.locator('[data-block=search-results]')).toContainText('Quimativa B3');
});

test('a customer signs in, whatever befalls the first try @full', async ({ page, site }) => {
  for (const fault of faults) {
    // The last page may still be asking for its lists.
    await page.goto('about:blank');
    await page.context().clearCookies();
    alsoStrike(site, /Account\/Login/, [fault]);
    await signInAsCustomer(page, site);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Test customer');
  }
});

test('each sample request is stored once, whatever befalls it @full', async ({ page, site }) => {
  alsoStrike(site, /Account\/Login/, []);
  const readSamples = await signInAsCustomer(page, site);
  await open(page, '/en/user/samples');
  const basket = page.locator('[data-block=sample-request]');
  for (const [before, fault] of faults.entries()) {
    alsoStrike(site, /^POST .*Account\/Sample/, [fault]);
    await pickProduct(basket, 'Quimulsa L10');
    await basket.getByRole('button', { name: 'Submit' }).click();
    await closeDialog(page, 'Data sent successfully!');
    expect((await readSamples()).json, fault).toHaveLength(before + 1);
    const newest = page.locator('[data-block=sample-list] article').first();
    await patiently(newest).toContainText(`AM-${100_001 + before}`);
  }
});

test('an editor signs in, edits and publishes, and visitors see it @full', async ({
  page,
  site,
  consoleErrors,
}) => {
  const card = await site.editor.publish('card', { title: 'A card' });
  const entry = await site.editor.page([await site.editor.cardBlock('simple card grid', [card])]);
  const { email, password } = await newAccount(site.backend);
  await page.goto('/studio');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await patiently(page.getByRole('heading', { name: 'Pages' })).toBeVisible();

  const preview = await compose(page, entry);
  for (const fault of faults) {
    alsoStrike(site, /^POST .*\/bulk_actions/, [fault]);
    await preview.locator('[data-block]').getByRole('heading').first().click();
    await focusedField(page).fill(`After ${fault}`);
    await publish(page);
    await patiently.poll(async () => (await site.get(entry.path)).html).toContain(`After ${fault}`);
  }
  const entryId = entry.fields.blocks['pt-BR'][0].sys.id;
  const { sys } = await site.backend.management.entry.get({ entryId });
  expect(sys.publishedCounter).toBe(faults.length + 1);
  // A tab says where it is every few seconds, so that call alone is not repeated.
  await page.goto('about:blank');
  for (const error of consoleErrors.splice(0)) expect(error).toContain('/api/account/Presence/');
});
