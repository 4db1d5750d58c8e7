import { chooseAction } from '../support/composing';
import { link } from '../support/editor';
import { startOwnSite } from '../support/own-site';
import { colleague, confirm, typeInto } from '../support/releasing';
import { expect, test as base } from '../support/studio';

const test = base.extend({
  site: [
    async ({}, provide) => {
      const site = await startOwnSite('master', { REQUIRE_APPROVAL: 'true' });
      await provide(site);
      await site.server.stop().then(site.close);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const callAs = (page) => async (method: string, path: string, data?: object, version?: number) => {
  const headers = version ? { 'x-contentful-version': String(version) } : {};
  const reply = await page.request.fetch(`/api/studio/cma${path}`, { method, data, headers });
  return { status: reply.status(), ...(await reply.json()) };
};

test('with approval required, the server refuses every other way to publish', async ({
  site,
  page,
  browser,
}) => {
  const [call, other] = [callAs(page), callAs((await colleague(browser, site)).page)];
  const block = await site.editor.publish('heroBanner', {
    variant: 'default banner',
    title: 'Old',
  });
  const entry = `/entries/${block.sys.id}`;
  const edit = async (base: string, title: string) => {
    const { sys, fields } = await call('GET', base + entry);
    return call(
      'PUT',
      base + entry,
      { fields: { ...fields, title: { 'pt-BR': title } } },
      sys.version,
    );
  };
  const { version } = (await edit('', 'Unapproved')).sys;
  const entity = { sys: { ...link(block).sys, version } };
  const named = { title: 'Test', entities: { items: [entity] } };
  const listing = await call('POST', '/releases', named);
  await other('POST', `/releases/${listing.sys.id}/reviews`, { says: 'approves', revision: 1 });
  const release = await call('POST', '/releases', {
    ...named,
    sys: { schemaVersion: 'Release.v2' },
  });
  const path = `/releases/${release.sys.id}`;
  const scheduledFor = { datetime: new Date(Date.now() + 3_600_000).toISOString() };
  const schedule = (target, action = 'publish') =>
    call('POST', '/scheduled_actions', { entity: link(target), action, scheduledFor });

  const refused = await Promise.all([
    call('PUT', `${entry}/published`, undefined, version),
    call('PUT', `${entry}/published`, { remove: { fields: { '*': ['es'] } } }, version),
    call('DELETE', `${entry}/published`),
    call('POST', '/bulk_actions/publish', named),
    call('POST', '/bulk_actions/unpublish', named),
    call('POST', '/bulk_actions', { action: 'publish', entities: [{ entity }] }),
    call('PUT', `/releases/${listing.sys.id}/published`, undefined, 1),
    call('PUT', `${path}/published`, undefined, 1),
    call('DELETE', `${path}/published`, undefined, 1),
    call('POST', `${path}/reviews`, { says: 'approves', revision: 1 }),
    schedule(block),
    schedule(block, 'unpublish'),
    schedule(release),
  ]);
  expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));

  await other('POST', `${path}/reviews`, { says: 'approves', revision: 1 });
  await edit(path, 'Slipped in');
  expect((await call('PUT', `${path}/published`, undefined, 1)).status).toBe(403);
  await other('POST', `${path}/reviews`, { says: 'approves', revision: 2 });
  expect((await schedule(release)).status).toBe(201);
  expect((await edit(path, 'Slipped in later')).status).toBe(400);
  expect((await call('PUT', `${path}/published`, undefined, 1)).sys.status).toBe('succeeded');
});

test('a page is proposed, approved and published, and so is its withdrawal @full', async ({
  site,
  page,
  browser,
}) => {
  test.setTimeout(120_000);
  const block = await site.editor.publish('heroBanner', {
    variant: 'default banner',
    title: 'Old',
  });
  const entry = await site.editor.page([block]);
  const reviewer = (await colleague(browser, site)).page;
  async function approveAndPublish() {
    await page.getByRole('dialog').getByRole('button', { name: 'Create release' }).click();
    await expect(page.getByText('Someone else must approve it')).toBeVisible();
    await expect(page.getByText('Nothing stands in the way')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Publish now' })).toBeDisabled();
    await reviewer.goto(page.url());
    await confirm(reviewer, 'Approve');
    await confirm(page, 'Publish now');
  }

  await typeInto(page, block, 'Title', { 'pt-BR': 'Proposed' });
  await page.goto(`/studio/entries/${entry.sys.id}`);
  await page.getByRole('button', { name: 'Propose' }).click();
  await approveAndPublish();
  await expect.poll(async () => (await site.get(entry.path)).html).toContain('Proposed');
  await page.goto(`/studio/entries/${entry.sys.id}`);
  await chooseAction(page, 'Unpublish');
  await approveAndPublish();
  await expect.poll(async () => (await site.get(entry.path)).status).toBe(404);
});
