// What the tests of the customers' forms share.
import type { Locator, Page, Route } from '@playwright/test';
import { test as base, expect } from './browser';

export { expect };

/** The browser logs every refused request, and these tests provoke some. */
export const test = base.extend({
  consoleErrors: async ({ consoleErrors }, provide) => {
    await provide(consoleErrors);
    const others = consoleErrors.filter((text) => !/^Failed to load resource.*\/api\//.test(text));
    consoleErrors.splice(0, Infinity, ...others);
  },
});

/** Call it before the page opens. Time passes as usual, and can be moved on. */
export async function controlTime(page: Page) {
  await page.clock.install();
  await page.addInitScript(() => {
    // The browser's own runs on no timer that the clock replaces.
    AbortSignal.timeout = (wait) => {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), wait);
      return controller.signal;
    };
  });
}

export async function pickProduct(scope: Locator, term: string, name: string | RegExp = term) {
  await scope.locator('input[role=combobox]').fill(term);
  await scope.getByRole('listbox').getByRole('option', { name }).first().click();
}

export async function closeDialog(page: Page, name: string | RegExp) {
  const dialog = page.getByRole('dialog', { name });
  await dialog.getByRole('button', { name: 'OK' }).click();
  await expect(dialog).toBeHidden();
}

interface Trouble {
  path: string;
  /** The form's button that sends. */
  button: Locator;
  failure: string;
  expectKept: () => Promise<void>;
}

/** Sends a filled form to a service that refuses, fails, hangs up and stays silent, in turn. */
export async function expectSurvivesTrouble(page: Page, trouble: Trouble) {
  const { path, button, failure, expectKept } = trouble;
  const answers = [
    (route: Route) => route.fulfill({ status: 400, json: { errorMessage: 'No', errors: {} } }),
    (route: Route) => route.fulfill({ status: 503, body: '<h1>Down</h1>' }),
    (route: Route) => route.abort(),
    async () => {
      await expect(button).toBeDisabled();
      await button.click({ force: true });
      await page.clock.fastForward(15_000);
    },
  ];
  const keys: (string | undefined)[] = [];
  const url = `**/api/account${path}`;
  await page.route(url, (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    return answers[keys.push(route.request().headers()['idempotency-key']) - 1]!(route);
  });
  for (let round = 0; round < answers.length; round++) {
    await button.click();
    await closeDialog(page, failure);
    await expectKept();
  }
  await page.unroute(url);
  expect(keys).toEqual(answers.map(() => keys[0] ?? 'one key for every attempt'));
}

/** Answers messages in place of the service, whose limit all tests share. Gives what was sent. */
export async function catchMessages(page: Page) {
  const sent: Record<string, unknown>[] = [];
  await page.route('**/api/account/Contact', (route) => {
    const { Category: category, ...body } = route.request().postDataJSON();
    sent.push({ category, ...body });
    return route.fulfill({ json: { ID_Envio: 'M-1', Tracked: false } });
  });
  return sent;
}
