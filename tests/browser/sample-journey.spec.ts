import type { Page } from '@playwright/test';
import { signIn } from '../support/accounts';
import { open } from '../support/browser';
import { demoMailedLink, demoUser, signInNewCustomer } from '../support/demo-accounts';
import { closeDialog, expect, pickProduct, test } from '../support/portal';

const trackingCode = 'QM123456789BR';

async function move(line: Page, status: string) {
  if (status === 'Shipped') await line.getByLabel('Tracking code').fill(trackingCode);
  const saved = line.waitForResponse((response) => response.request().method() === 'PATCH');
  await line.getByRole('button', { name: status }).click();
  expect((await saved).status()).toBe(200);
}

test('a customer asks for two products, staff ship them, and each step is shown and mailed', async ({
  page,
  browser,
}) => {
  test.slow();
  const { email } = await signInNewCustomer(page);
  const office = await (await browser.newContext({ locale: 'en' })).newPage();
  await signIn(office.request, demoUser('staff'));
  const mailbox = async (): Promise<string[]> => {
    const reply = await office.request.get(`/api/account/Staff/Mail?status=kept&search=${email}`);
    const { items } = await reply.json();
    return items
      .filter(({ To }: { To: string }) => To.includes(email))
      .map(({ Text }: { Text: string | null }) => Text ?? '');
  };

  await open(page, '/user/amostras');
  const basket = page.locator('[data-block=sample-request]');
  const list = page.locator('[data-block=sample-list]');
  await expect(list).toContainText('Nenhum pedido encontrado');
  await pickProduct(basket, 'Quimulsa L10');
  await basket.getByRole('button', { name: 'Adicionar mais' }).click();
  await pickProduct(basket, 'Quimogel X');
  await basket.getByRole('button', { name: 'Enviar' }).click();
  await closeDialog(page, 'Dados enviados com sucesso!');
  await expect(list.locator('article [data-group]')).toHaveText(['Solicitado', 'Solicitado']);
  const number = await list.locator('article').getByRole('heading').innerText();
  await expect.poll(async () => (await mailbox())[0]).toMatch(/Quimulsa L10[^]*Quimogel X/);

  const link = await demoMailedLink(email, 2);
  await page.goto(link.pathname + link.search);
  const steps = page.locator('[data-block=sample-detail] [aria-current=step]');
  await expect(steps).toHaveText([
    /^Solicitado\d\d\/\d\d\/\d{4} \d\d:\d\d \(Brasília\)/,
    /^Solicitado/,
  ]);

  await open(office, `/staff/samples?search=${number}`);
  await open(
    office,
    (await office.getByRole('link', { name: number }).first().getAttribute('href'))!,
  );
  for (const [status, name, step] of [
    ['Approved', 'Aprovado', /^Preparando.*Aprovado \d/],
    ['Working', 'Em preparação', /^Preparando.*Em preparação \d/],
    ['Shipped', 'Enviado', /^Em trânsito/],
    ['Package Received', 'Pacote recebido', /^Entregue.*Pacote recebido \d/],
  ] as const) {
    await move(office, status);
    await page.reload();
    await expect(steps).toHaveText([step, step]);
    await expect
      .poll(async () => (await mailbox()).filter((text) => text.includes(name)))
      .toEqual([expect.stringMatching(/Quimulsa L10[^]*Quimogel X/)]);
  }
  await expect(page.getByText(trackingCode)).toHaveCount(2);
  expect((await mailbox()).join()).toContain(trackingCode);

  await office.getByLabel('Tracking code').fill('QM2BR');
  await office.getByRole('button', { name: 'Save the code' }).click();
  await expect(office.getByText('Tracking code: QM2BR')).toBeVisible();
  await page.reload();
  await expect(page.getByText('QM2BR')).toHaveCount(2);

  await page.goto('/es/user/home');
  await expect(page.getByRole('link', { name: number })).toHaveAttribute(
    'href',
    `/es/user/muestra?id=${number}`,
  );
  await office.context().close();
});
