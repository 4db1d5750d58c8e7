import { currentDay } from '../../src/features/media/query';
import { newAccount, signIn } from '../support/accounts';
import { open } from '../support/browser';
import { link } from '../support/editor';
import { stubEmbeds } from '../support/embeds';
import { expect, test } from '../support/own-site';

test.use({ timezoneId: 'America/Sao_Paulo' });

test('lists are served from memory until something in them is published', async ({ site }) => {
  const { editor, relay } = site;
  const label = await editor.publish('taxonomyTerm', { kind: 'label', key: 'skin', name: 'Pele' });
  const fields = { mediaType: 'Video', title: 'Espuma', url: 'Qm0ra-Lab01', labels: [link(label)] };
  const video = await editor.publish('mediaItem', { ...fields, description: '<b>Água</b> dura' });
  await site.settled();
  const list = async (query = '') => (await site.get(`/api/media?list=videos${query}`)).html;
  expect(await list()).toContain('Espuma');

  relay.reset();
  expect(await list('&q=agua+dura')).toContain('Espuma');
  expect(await list('&q=<b>')).not.toContain('Espuma');
  expect(relay.operations).toEqual([]);

  await editor.change(label, { name: 'Cabelo' });
  await expect.poll(list).toContain('Cabelo');
  await editor.unpublish(video);
  await expect.poll(list).not.toContain('Espuma');
});

test('a webinar plays only with a session, and its address is in no page', async ({
  site,
  page,
}) => {
  const { editor } = site;
  await stubEmbeds(page);
  const fields = {
    mediaType: 'Webinar',
    title: 'Escala',
    webinarUrl: 'https://youtu.be/Qm0ra-Web01',
  };
  const webinar = await editor.publish('mediaItem', fields);
  await editor.publish('mediaItem', { mediaType: 'Webinar', title: 'Sem gravação' });
  const grid = await editor.publish('baseComponent', {
    variant: '(Variant 2) with pagination, search bar',
  });
  const { path } = await editor.page([grid]);
  await site.settled();

  const html = await (await open(page, path)).text();
  expect(html + (await site.get('/api/media')).html).not.toContain('Qm0ra-Web01');
  await expect(page.locator('article h2')).toHaveText(['Escala']);
  await page.getByRole('button', { name: 'Assistir : Escala' }).click();
  await expect(page.getByRole('dialog')).toContainText('Faça login');
  expect((await site.get(`/api/account/Account/Webinar/${webinar.sys.id}`)).status).toBe(401);

  await signIn(page.request, await newAccount(site.backend, 'customer'));
  await open(page, path);
  await page.getByRole('button', { name: 'Assistir : Escala' }).click();
  await expect(page.locator('dialog iframe')).toHaveAttribute('src', /embed\/Qm0ra-Web01/);
});

test('an event keeps its day, and leaves a cached page once it is over', async ({ site, page }) => {
  const { editor } = site;
  const agenda = await editor.publish('baseComponent', { variant: 'Events list' });
  await editor.publish('mediaItem', { mediaType: 'Event', title: 'Feira', date: '2127-03-01' });
  const { path } = await editor.page([agenda]);
  await site.settled();
  const html = await (await open(page, path)).text();
  expect(html).toContain('01/03/2127');
  await expect(page.locator('article dd')).toHaveText('01/03/2127');

  // What the route answers on the day after, while the cached HTML still has the event.
  const json = { items: [], total: 0, offset: 0, today: currentDay(new Date('2127-03-02T12:00Z')) };
  await page.route('**/api/media?*', (route) => route.fulfill({ json }));
  expect(await (await open(page, path)).text()).toContain('Feira');
  await expect(page.getByText('Ainda não temos eventos para exibir')).toBeVisible();
});
