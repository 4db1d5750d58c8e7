import { newAccount, signIn } from '../support/accounts';
import { open } from '../support/browser';
import { expect, test } from '../support/own-site';

test.use({ locale: 'es' });

test('with the backend down, the back office and a download say so, and recover on Retry', async ({
  site,
  page,
  consoleErrors,
}) => {
  await signIn(page.request, await newAccount(site.backend, 'staff'));
  const heading = page.getByRole('heading', { level: 1 });
  for (const [path, title] of [
    ['/staff/mail', 'Correos'],
    ['/es/user/files/gone', 'Este documento no está disponible'],
  ] as const) {
    site.relay.fails = () => true;
    expect((await open(page, path)).status()).toBe(500);
    await expect(heading).toHaveText('Algo salió mal');
    site.relay.reset();
    await page.getByRole('button', { name: 'Reintentar' }).click();
    await expect(heading).toHaveText(title);
  }
  // The browser logs each failed page.
  consoleErrors.splice(0);
});
