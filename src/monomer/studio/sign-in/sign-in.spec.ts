import type { Locator, Page } from '@playwright/test';
import { newAccount, signIn, signOut } from '../../../../tests/support/accounts';
import { seriousAxeFindings } from '../../../../tests/support/browser';
import { expect, test } from '../../../../tests/support/own-site';
import type { Credentials } from '../../shared/accounts/identity';

test.use({ locale: 'en-US', reducedMotion: 'reduce' });

async function submit(form: Page | Locator, { email, password }: Partial<Credentials>) {
  if (email) await form.getByLabel('Email').fill(email);
  await form.getByLabel('Password').fill(password!);
  await form.getByRole('button', { name: 'Sign in' }).click();
}

/** The browser logs every 401, and these tests cause them. */
function forgive401(consoleErrors: string[]) {
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((line) => !line.includes('401')));
}

test('an editor signs in at the address asked for, under any host name, and signs out', async ({
  site,
  page,
}) => {
  const address = `${site.origin.replace('127.0.0.1', 'localhost')}/studio/assets?status=draft`;
  await page.goto(address);
  await expect(page.getByLabel('Password')).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await submit(page, await newAccount(site.backend));
  await expect(page.getByRole('heading', { name: 'Media' })).toBeVisible();
  expect(page.url()).toBe(address);
  expect(await page.evaluate(() => document.cookie)).toBe('');

  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test('a wrong password and a locked address are explained, in the chosen language', async ({
  site,
  page,
  consoleErrors,
}) => {
  const account = await newAccount(site.backend);
  const wrong = { ...account, password: 'wrong' };
  const alert = page.getByRole('main').getByRole('alert');
  await page.goto('/studio');
  await submit(page, wrong);
  await expect(alert).toHaveText('Invalid credentials. Please try again.');

  for (let failures = 1; failures < 10; failures++)
    await expect(signIn(page.request, wrong)).rejects.toThrow();
  await submit(page, account);
  await expect(alert).toHaveText(/Too many failed attempts.* 1\d min/);
  await page.getByLabel('Interface language').selectOption('pt');
  await expect(alert).toContainText('Muitas tentativas');
  await page.reload();
  await expect(page.getByLabel('Senha')).toBeVisible();
  forgive401(consoleErrors);
});

test('a customer is refused, and can sign out', async ({ site, page }) => {
  await page.goto('/studio');
  await submit(page, await newAccount(site.backend, 'customer'));
  await expect(page.getByRole('heading', { name: 'The Studio is for editors' })).toBeVisible();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test('a session that ends in the middle of an edit loses no typing', async ({
  site,
  page,
  consoleErrors,
}) => {
  const account = await newAccount(site.backend);
  const entryId = (await site.editor.draft('card', { title: 'Before' })).sys.id;
  await signIn(page.request, account);
  // The form's last read, which would otherwise be the first to meet the ended session.
  const settled = page.waitForResponse(/scheduled_actions/);
  await page.goto(`/studio/entries/${entryId}`);
  const title = page.getByRole('textbox', { name: /^Title/ }).first();
  await expect(title).toHaveValue('Before');
  await settled;

  await signOut(page.request);
  await title.fill('Typed while signed out');
  await submit(page.getByRole('alertdialog', { name: 'Sign in again' }), {
    password: account.password,
  });
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  await expect(title).toHaveValue('Typed while signed out');
  const { fields } = await site.backend.management.entry.get({ entryId });
  expect(fields.title['pt-BR']).toBe('Typed while signed out');
  forgive401(consoleErrors);
});

test('a list that meets an ended session loads after signing in again', async ({
  site,
  page,
  consoleErrors,
}) => {
  const account = await newAccount(site.backend);
  await site.editor.draft('card', { title: 'Waiting card' });
  await signIn(page.request, account);
  await page.goto('/studio');
  await expect(page.getByRole('heading', { name: 'Pages' })).toBeVisible();
  await signOut(page.request);
  await page.evaluate(() => history.pushState(null, '', '/studio/entries'));
  await submit(page.getByRole('alertdialog'), { password: account.password });
  await expect(page.getByRole('link', { name: 'Waiting card' })).toBeVisible();
  forgive401(consoleErrors);
});

test('an upload that meets an ended session goes on after signing in, and a misnamed file is refused', async ({
  site,
  page,
  consoleErrors,
}) => {
  const account = await newAccount(site.backend);
  const upload = (name: string, text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/pdf', buffer: Buffer.from(text) });
  await signIn(page.request, account);
  await page.goto('/studio/assets');
  await expect(
    page
      .getByText('There is nothing here yet')
      .or(page.getByRole('main').getByRole('listitem'))
      .first(),
  ).toBeVisible();
  await signOut(page.request);
  await upload('Waiting sheet.pdf', '%PDF-1.7');
  await submit(page.getByRole('alertdialog'), { password: account.password });
  await expect(page.getByRole('link', { name: 'Waiting sheet' })).toBeVisible();

  await upload('Misnamed.pdf', '<html></html>');
  await expect(page.getByText('“Misnamed.pdf” is not the kind of file')).toBeVisible();
  const query = { query: 'Misnamed' };
  expect((await site.backend.management.asset.getMany({ query })).total).toBe(0);
  expect(consoleErrors.pop()).toContain('415');
  forgive401(consoleErrors);
});
