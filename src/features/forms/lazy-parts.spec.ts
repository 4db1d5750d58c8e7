import { expect, open, test } from '../../../tests/support/browser';
import { field, fill, submit } from '../../../tests/support/demo-accounts';
import { catchMessages, closeDialog } from '../../../tests/support/portal';

const scripts = '**/_next/static/**/*.js';
const message = {
  Nome_Completo: 'Ana Souza',
  Email: 'ana@flora.example',
  Telefone: '(212) 555-0142',
  Nome_Empresa: 'Flora',
  Cidade: 'Austin',
  Mensagem: 'Is lot 2291 in stock?',
};
const received = [{ ...message, Telefone: '+12125550142' }];

function forgetFailedLoads(consoleErrors: string[]) {
  const others = consoleErrors.filter((text) => !text.startsWith('Failed to load resource'));
  consoleErrors.splice(0, Infinity, ...others);
}

test('a message that is sent before its rules have loaded waits for them', async ({ page }) => {
  const sent = await catchMessages(page);
  await open(page, '/en/contact');
  const held = [];
  await page.route(scripts, (route) => void held.push(route));
  await fill(page, message);
  await submit(page);
  await expect(page.locator('main [type=submit]')).toHaveText('Sending...');
  expect(sent).toEqual([]);

  await page.route(scripts, (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
  await closeDialog(page, /success/);
  expect(sent).toMatchObject(received);
});

test('a form whose rules cannot be fetched says so, and works once they can @full', async ({
  page,
  consoleErrors,
}) => {
  const sent = await catchMessages(page);
  await open(page, '/en/contact');
  await page.route(scripts, (route) => route.abort());
  await fill(page, message);
  await submit(page);
  await expect(page.locator('main').getByRole('alert')).toContainText('Nothing was sent');
  await expect(field(page, 'Telefone')).toHaveValue(message.Telefone);
  expect(sent).toEqual([]);

  await page.unroute(scripts);
  await submit(page);
  await closeDialog(page, /success/);
  expect(sent).toMatchObject(received);
  forgetFailedLoads(consoleErrors);
});

test('a request whose later steps cannot be fetched keeps its first, and goes on @full', async ({
  page,
  consoleErrors,
}) => {
  await open(page, '/en/specialist');
  await expect(field(page, 'Email')).toBeVisible();
  // A load that is still under way must not succeed before the button is pressed.
  await page.route(scripts, async (route) =>
    (await page.evaluate(() => 'isRetried' in window)) ? route.continue() : route.abort(),
  );
  const { Nome_Completo, Email, Telefone } = message;
  await fill(page, { Nome_Completo, Email, Telefone });
  await submit(page);
  const retry = page.getByRole('button', { name: 'Retry' });
  await expect(retry).toBeVisible();

  await retry.evaluate((button) =>
    button.addEventListener('click', () => Object.assign(window, { isRetried: true })),
  );
  await retry.click();
  await expect(field(page, 'Nome_Empresa')).toBeVisible();
  await expect(field(page, 'Telefone')).toHaveValue(Telefone);
  await page.unrouteAll({ behavior: 'wait' });
  forgetFailedLoads(consoleErrors);
});
