import type { Page } from '@playwright/test';
import { messages as authTexts } from '../../src/blocks/auth-form/messages';
import { messages as profileTexts } from '../../src/blocks/profile-form/messages';
import { messages as signUpTexts } from '../../src/blocks/sign-up-wizard/messages';
import { formMessages } from '../../src/features/forms/messages';
import { sitePath } from '../../src/features/site-paths';
import { languageOf } from '../../src/portal/contracts/account-terms';
import { expect, open, test } from '../support/browser';
import { freshEmail, password } from '../support/customers';
import { demoMailedLink, field, fill, submit } from '../support/demo-accounts';

const places = {
  'pt-BR': { phone: '(11) 91234-5678', country: 'Brazil', state: 'Bahia', code: '40020000' },
  es: { phone: '321 1234567', country: 'Colombia', state: 'Antioquia', code: '050001' },
  en: { phone: '(201) 555-0123', country: 'United States', state: 'Ohio', code: '43004' },
};

const confirmDialog = (page: Page) =>
  page.getByRole('dialog').getByRole('button', { name: 'OK' }).click();

for (const locale of ['pt-BR', 'es', 'en'] as const) {
  const tag = locale === 'es' ? '' : '@full';
  test(`from sign-up to a favourite, a download and a new password, in ${locale} ${tag}`, async ({
    page,
  }) => {
    const email = freshEmail();
    const place = places[locale];
    const at = (name: Parameters<typeof sitePath>[0]) => sitePath(name, locale);
    const logIn = async (secret: string) => {
      await fill(page, { email, password: secret });
      await submit(page);
    };

    // The demo site has no mail server. The sign-up is answered as one that has would answer it.
    await page.route('**/Account/SignUp', async (route) =>
      route.fulfill({ response: await route.fetch(), json: {} }),
    );
    await open(page, at('signUp'));
    await fill(page, { name: 'Ana de Souza', MobilePhone: place.phone, Company: 'Flora' });
    await field(page, 'occupation').selectOption('Qualidade');
    await submit(page);
    await expect(field(page, 'MailingCountry')).toHaveValue(place.country);
    await expect(field(page, 'MailingState')).toHaveValue('');
    await field(page, 'MailingState').selectOption(place.state);
    await fill(page, {
      MailingPostalCode: place.code,
      MailingStreet: 'Rua das Flores',
      AddressNumber__c: 's/n',
      AddressDistrict__c: 'Centro',
      MailingCity: 'Vila Nova',
    });
    await submit(page);
    await fill(page, { email, password, confirmPassword: password });
    await submit(page);
    await expect(page.getByRole('dialog')).toContainText(signUpTexts[locale].result.successTitle);
    await confirmDialog(page);
    await page.waitForURL(at('login'));

    const confirmation = await demoMailedLink(email);
    expect(confirmation.pathname).toBe(at('confirmEmail'));
    await page.goto(confirmation.href);
    await page.locator(`main a[href="${at('login')}"]`).click();
    await logIn(password);

    await page.waitForURL(at('firstAccess'));
    for (const choice of ['Sun_Care__c', 'Market', 'Videos__c', 'ContatoEmail__c']) {
      await expect(page.locator('main [type=submit]')).toBeEnabled();
      await field(page, choice).check();
      await submit(page);
    }
    await page.waitForURL(at('userHome'));
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Ana de Souza');

    await page.goto(at('products'));
    const card = page.locator('main article').first();
    const name = await card.getByRole('heading').innerText();
    await card.getByRole('heading').getByRole('link').click();
    await page.waitForURL(`${at('products')}/*`);
    await open(page, page.url());
    const heart = page.getByRole('button', { name: new RegExp(`^Favorit.*${name}`) }).first();
    await heart.click();
    await expect(heart).toHaveAttribute('aria-pressed', 'true');

    const documentLink = page.locator('main a[href*="/user/files/"]').first();
    const file = await page.request.get((await documentLink.getAttribute('href'))!);
    expect(file.url()).toContain(`idioma=${languageOf(locale)}`);
    expect((await file.body()).subarray(0, 4).toString()).toBe('%PDF');

    await page.goto(at('favourites'));
    await expect(page.locator('[data-block=favourite-products] article')).toContainText([name]);
    await open(page, at('myAccount'));
    await expect(field(page, 'Sun_Care__c')).toBeChecked();
    await page.getByRole('link', { name: profileTexts[locale].changePassword }).click();
    await expect(field(page, 'currentPassword')).toBeVisible();
    await page.getByRole('button', { name: authTexts[locale].forgot }).click();
    await submit(page);
    await expect(page.getByRole('dialog')).toContainText(formMessages[locale].notMailed);

    await page.goto((await demoMailedLink(email, 2)).href);
    await fill(page, { email, password: 'Newer-pass2', confirmPassword: 'Newer-pass2' });
    await submit(page);
    await page.waitForURL(at('login'));
    await page.goto(`${at('favourites')}?from=mail&x=a+b`);
    await expect(page).toHaveURL(new RegExp(`${at('login')}\\?`));
    await logIn('Newer-pass2');
    await page.waitForURL(`${at('favourites')}?from=mail&x=a+b`);
  });
}
