import { rmSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { readConnection } from '../../src/monomer/engine/connection';
import { managementClient } from '../../src/monomer/engine/management';
import { signGrant } from '../../src/monomer/engine/preview/grants';
import { newAccount, signIn } from '../support/accounts';
import { test as plainTest } from '../support/browser';
import { compose, focusedField, previewOf } from '../support/composing';
import { Editor, link } from '../support/editor';
import { launchMonomer, ownVariables } from '../support/programs';
import { expect, test } from '../support/studio';

for (const command of ['start', 'dev']) {
  plainTest(
    `under ${command}, a frame on another host shows the draft with no cookie @full`,
    async ({ page }) => {
      plainTest.setTimeout(400_000);
      const own = await ownVariables();
      const previewOrigin = `http://localhost:${own.PORT}`;
      const site = launchMonomer([command], {
        ...own,
        PREVIEW_ORIGIN: previewOrigin,
        DEMO: 'false',
        CONTENTFUL_MANAGEMENT_TOKEN: 'management',
      });
      try {
        await site.printed('Ready at');
        const origin = `http://127.0.0.1:${own.PORT}`;
        // In development, each route is compiled on its first request.
        for (const path of ['/preview/none', '/api/studio/preview-link', '/api/studio/cma/locales'])
          await fetch(origin + path);
        const editor = new Editor(managementClient(readConnection(own), 'management'));
        const items = [link(await editor.publish('textBlock', { title: 'Publicado' }))];
        const variant = 'plain text block';
        const block = await editor.publish('richTextContainer', { variant, items });
        await editor.page([block], { title: 'Política de privacidade' });
        await signIn(page.request, await newAccount({ dataDir: own.DATA_DIR }), origin);
        await page.goto(`${origin}/studio`);
        await page
          .getByRole('link', { name: 'Política de privacidade' })
          .click({ timeout: 60_000 });

        const preview = await previewOf(page);
        await expect(page.locator('[aria-busy] iframe')).toHaveAttribute(
          'src',
          new RegExp(`^${previewOrigin}`),
        );
        // Playwright misplaces clicks in a frame of another process that is scaled; this one is not.
        await page.getByRole('button', { name: 'Phone' }).click();
        await preview.locator('h1').click();
        await focusedField(page).fill('Só no rascunho');
        await expect(preview.locator('h1')).toHaveText('Só no rascunho');
        expect(await page.context().cookies(previewOrigin)).toEqual([]);
      } finally {
        await page.close();
        await site.stop();
        rmSync(own.DATA_DIR, { recursive: true });
      }
    },
  );
}

test('typing in one locale keeps the fallback of other fields, and the same variant @full', async ({
  site,
  page,
}) => {
  const { editor } = site;
  const fields = {
    title: { 'pt-BR': 'Sabão', es: 'Jabón' },
    description: 'Só em português',
    buttonLabel: 'Ir',
    buttonLink: '/a',
  };
  const slides = [link(await editor.publish('bannerSlide', fields))];
  const banners = ['Big banner', 'Small banner'].map((variant) =>
    editor.publish('heroBanner', { variant, slides }),
  );
  const entry = await editor.page(await Promise.all(banners));

  const preview = await compose(page, entry, 'es');
  await preview.locator('h1').click();
  await focusedField(page).press('End');
  await page.keyboard.type(' suave');
  await expect(preview.locator('h1')).toHaveText('Jabón suave');
  await expect(preview.locator('[data-block="hero-big"]')).toContainText('Só em português');

  const small = preview.locator('[data-block="hero-small"]');
  expect(await small.textContent()).toBe('Jabón suaveIr');
  await expect(small.locator('a')).toHaveAttribute('href', '/es/a');
  expect((await site.get(`/es${entry.path}`)).html).not.toMatch(/suave|data-contentful/);
});

test('a nested edit and a new card appear with no reload and no scroll', async ({ site, page }) => {
  const { editor } = site;
  const filler = await editor.textBlock('Long text. '.repeat(400));
  const grid = await editor.cardBlock('simple card grid', [
    await editor.publish('card', { title: 'First' }),
  ]);
  const spare = await editor.publish('card', { title: `Spare ${grid.sys.id}` });
  const preview = await compose(page, await editor.page([filler, grid, filler]));
  const body = preview.locator('body');

  await preview.getByText('First').click();
  await expect(focusedField(page)).toHaveValue('First');
  await body.evaluate(() => Object.assign(window, { mark: scrollY }));
  await focusedField(page).fill('First, edited');
  await expect(preview.getByText('First, edited')).toBeVisible();

  await preview.getByRole('heading', { name: 'simple card grid' }).click();
  await page.getByRole('button', { name: 'Choose existing' }).first().click();
  await page.getByRole('dialog').getByText(`Spare ${grid.sys.id}`).click();
  await expect(preview.getByText(spare.fields.title['pt-BR'])).toBeVisible();
  const { mark, now } = await body.evaluate(() => ({
    mark: Reflect.get(window, 'mark'),
    now: scrollY,
  }));
  expect(mark).toBeGreaterThan(0);
  expect(now).toBe(mark);
});

test('a keystroke sends one entry, and only a change to its block runs a loader again @full', async ({
  site: { editor },
  page,
}) => {
  await editor.publish('job', { title: 'Química' });
  const jobs = await editor.publish('baseComponent', { variant: 'Jobs section', title: 'Vagas' });
  const grid = await editor.cardBlock('simple card grid', [
    await editor.publish('card', { title: 'First' }),
  ]);
  const preview = await compose(page, await editor.page([grid, jobs]));
  const reloads: string[] = [];
  page.on('request', (request) => request.url().includes('_rsc=') && reloads.push(request.url()));

  await preview.getByText('First').click();
  await expect(focusedField(page)).toHaveValue('First');
  await preview.locator('body').evaluate((body) =>
    addEventListener('message', ({ data }) => {
      if (data.method === 'ENTRY_UPDATED') body.dataset.sent = data.data.length;
      if (data.method === 'ENTRY_SAVED') body.dataset.saved = '';
    }),
  );
  await page.keyboard.type('!');
  await expect(preview.locator('body[data-saved]')).toHaveAttribute('data-sent', '1');

  await preview.getByText('Vagas', { exact: true }).click();
  await expect(focusedField(page)).toHaveValue('Vagas');
  expect(reloads).toEqual([]);
  await page.keyboard.type('!');
  await expect.poll(() => reloads.length).toBe(1);

  const top = async (selector: Locator) => Math.round((await selector.boundingBox())!.y);
  await preview.locator('body').evaluate(() => scrollBy(0, -40));
  const [outline, block] = [
    page.locator('[data-outline=selected]'),
    preview.locator('[data-block]').last(),
  ];
  await expect
    .poll(async () => Math.abs((await top(outline)) - (await top(block))))
    .toBeLessThan(2);
});

test('editors see a notice that names an unknown block, and an outline under the pointer @full', async ({
  site,
  page,
}) => {
  const { editor } = site;
  await editor.changeType('cardSlider', ({ variant }) =>
    variant!.validations![0]!.in!.push('Kaleidoscope'),
  );
  const unknown = await editor.publish('cardSlider', { variant: 'Kaleidoscope' });
  const preview = await compose(
    page,
    await editor.page([unknown, await editor.textBlock('After')]),
    'en',
  );
  await expect(preview.locator('[data-block]')).toHaveText([
    /cannot show this block yet: cardSlider · Kaleidoscope/,
    'After',
  ]);

  await preview.getByText('After').hover();
  await expect(page.locator('[data-outline="hovered"]')).toHaveText(
    'Text · double-click to type here',
  );
  await page.mouse.move(0, 0);
  await expect(page.locator('[data-outline="hovered"]')).toHaveCount(0);
});

test('the preview hears only its editor, and sanitises even that', async ({
  site,
  page,
  consoleErrors,
}) => {
  const { editor } = site;
  const slide = await editor.publish('bannerSlide', { title: 'Genuine' });
  const entry = await editor.page([
    await editor.publish('heroBanner', { variant: 'Big banner', slides: [link(slide)] }),
  ]);
  await page.addInitScript(() =>
    addEventListener(
      'message',
      ({ data }) => data.event === 'edit' && Object.assign(window, { subscription: data.id }),
    ),
  );
  const preview = await compose(page, entry);

  const subscriptionId = await page.evaluate(() => Reflect.get(window, 'subscription'));
  const update = (fields: object) => ({
    source: 'live-preview-editor',
    method: 'ENTRY_UPDATED',
    subscriptionId,
    data: [{ __typename: 'BannerSlide', sys: { id: slide.sys.id }, ...fields }],
  });

  await preview.locator('body').evaluate(
    async (_, data) => {
      dispatchEvent(
        new MessageEvent('message', { data, origin: 'https://other.example', source: top }),
      );
      await new Promise((resolve) => setTimeout(resolve, 200));
    },
    update({ title: 'Forged' }),
  );
  await expect(preview.locator('h1')).toHaveText('Genuine');

  const sent = update({ title: 'Sent', description: '<img src=x onerror="window.ran=1">Words' });
  await page.evaluate((data) => frames[0]!.postMessage(data, '*'), sent);
  await expect(preview.locator('h1')).toHaveText('Sent');
  await expect(preview.locator('img[onerror]')).toHaveCount(0);
  // The policy reports a handler as soon as the sanitiser parses it.
  for (const error of consoleErrors.splice(0)) expect(error).toContain('script-src-attr');
});

test('a shared link opens one draft until it expires or is revoked, and only previews may be framed @full', async ({
  site,
  page,
  browser,
}) => {
  const { editor, get } = site;
  const blocks = [link(await editor.textBlock('Not out yet'))];
  const [draft, other] = [
    await editor.draft('page', { blocks }),
    await editor.draft('page', { blocks }),
  ];
  await compose(page, draft);
  await page.getByRole('button', { name: 'Share' }).click();
  const url = new URL(await page.getByRole('textbox', { name: 'Preview link' }).inputValue());

  const guest = await browser.newPage();
  const headers = (await guest.goto(url.href))!.headers();
  await expect(guest.getByText('Not out yet')).toBeVisible();
  await guest.close();
  expect(headers['cache-control']).toContain('no-store');
  expect(headers['x-robots-tag']).toContain('noindex');
  expect(headers['content-security-policy']).toContain('https://app.contentful.com');

  await page.getByRole('button', { name: 'New link' }).click();
  const addresses = page.getByRole('textbox', { name: 'Preview link' });
  await expect(addresses).toHaveCount(2);
  const revoked = new URL(await addresses.first().inputValue());
  expect((await get(revoked.pathname + revoked.search)).status).toBe(200);
  await page.getByRole('button', { name: 'Revoke' }).first().click();
  await expect(addresses).toHaveCount(1);
  expect((await get(url.pathname + url.search)).status).toBe(200);

  const expired = await signGrant({ entryId: draft.sys.id }, -60, 'session-secret');
  for (const path of [
    url.pathname,
    revoked.pathname + revoked.search,
    `${url.pathname}?token=${expired}`,
    `/preview/${other.sys.id}${url.search}`,
  ]) {
    expect(await get(path)).toMatchObject({
      status: 404,
      html: expect.not.stringContaining('Not out yet'),
    });
  }
  for (const path of ['/', '/studio', '/blocks']) {
    expect((await get(path)).headers.get('content-security-policy')).toMatch(
      /frame-ancestors 'none'$/,
    );
  }
});
