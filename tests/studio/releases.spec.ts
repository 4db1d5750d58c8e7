import { seriousAxeFindings } from '../support/browser';
import { chooseAction, previewOf, publish } from '../support/composing';
import { freshSlug, link } from '../support/editor';
import {
  bringForward,
  colleague,
  confirm,
  releaseBar,
  scheduleFarAhead,
  startRelease,
  typeInto,
} from '../support/releasing';
import { expect, test } from '../support/studio';

const banner = (editor, title) =>
  editor.publish('heroBanner', { variant: 'default banner', title });
const inThree = (word: string) => ({ 'pt-BR': `${word} PT`, es: `${word} ES`, en: `${word} EN` });
const section = (page, name: string) => page.getByRole('region', { name, exact: true });

test('a launch is prepared beside a live fix, reviewed, sent on schedule and reverted @full', async ({
  site,
  page,
  browser,
}) => {
  test.setTimeout(180_000);
  const { editor, get } = site;
  const [lead, footnote, other] = await Promise.all(
    ['Old lead', 'A tpyo', 'Old other'].map((title) => banner(editor, title)),
  );
  const first = await editor.page([lead, footnote], { title: 'Frist page' });
  const second = await editor.page([other]);
  const product = await editor.publish('product', {
    productType: 'Product',
    productName: 'Oldium',
    slug: freshSlug('p'),
  });
  const item = await editor.publish('navigationItem', { name: 'Old menu', page: link(second) });
  await editor.removeMenus();
  const menu = await editor.publish('navigation', { key: 'top', items: [link(item)] });
  const html = async (path: string) => (await get(path)).html;

  const address = await startRelease(page, 'Spring launch');
  await typeInto(page, lead, 'Title', inThree('Lead'));
  await typeInto(page, other, 'Title', inThree('Other'));
  await typeInto(page, product, 'Name', inThree('Novelium'));
  await typeInto(page, item, 'Name', inThree('Menu'));
  await page.goto(`/studio/entries/${first.sys.id}`);
  await expect((await previewOf(page)).locator('main')).toContainText('Lead PT');
  await page
    .getByRole('button', { name: /^Actions for/ })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Move down' }).click();

  const reviewer = await colleague(browser, site);
  await typeInto(reviewer.page, footnote, 'Title', { 'pt-BR': 'A typo' });
  await reviewer.page.goto(`/studio/entries/${first.sys.id}`);
  await publish(reviewer.page);
  await editor.change(first, { title: 'First page' });
  await expect.poll(() => html(first.path)).toMatch(/<title>First page.*Old lead.*A typo/s);

  await page.getByRole('link', { name: 'Review release' }).click();
  await expect(section(page, 'Checks')).toContainText('Nothing stands in the way');
  await expect(page.getByRole('button', { name: 'Approve' })).toHaveCount(0);
  await confirm(page, 'Ask for a review', (dialog) =>
    dialog.getByLabel('Colleague').selectOption({ label: reviewer.name }),
  );

  const review = reviewer.page;
  await review.goto(address);
  await section(review, 'Pages')
    .getByRole('button', { name: /First page/ })
    .click();
  await expect(review.frameLocator('iframe[title^=Before]').locator('main')).toContainText(
    /Old lead.*A typo/s,
  );
  await expect(review.frameLocator('iframe[title^=After]').locator('main')).toContainText(
    /A typo.*Lead PT/s,
  );
  await expect(section(review, 'Pages').getByRole('button', { name: second.path })).toContainText(
    'Through',
  );
  const card = review.getByRole('article', { name: /Lead PT/ });
  expect((await card.locator('ins').allTextContents()).sort()).toEqual([
    'Lead EN',
    'Lead ES',
    'Lead PT',
  ]);
  await card.getByRole('button', { name: 'Comment on Title (es)' }).click();
  await card.getByRole('textbox').fill('Shorter, <b>please</b>');
  await card.getByRole('button', { name: 'Send' }).click();
  await expect(card.getByRole('group', { name: 'Comment' })).toContainText(
    'Shorter, <b>please</b>',
  );
  await confirm(review, 'Approve');
  expect(await seriousAxeFindings(review)).toEqual([]);

  await typeInto(page, lead, 'Title', { es: 'Corto' });
  await review.reload();
  await expect(section(review, 'Review')).toContainText('no longer counts');
  await confirm(review, 'Approve');
  await page.goto(address);
  await scheduleFarAhead(page);
  await expect(releaseBar(page)).toBeHidden();
  await expect(page.getByText(/Goes out Jun 15/)).toBeVisible();
  expect(await html(first.path)).not.toContain('Lead PT');

  await bringForward(editor.management, address.split('/').at(-1)!);
  await expect.poll(() => html(first.path)).toMatch(/<title>First page.*Menu PT.*A typo.*Lead PT/s);
  expect(await html(`/es${first.path}`)).toMatch(/Menu ES.*Corto/s);
  expect(await html(`/en${second.path}`)).toMatch(/Menu EN.*Other EN/s);
  const nameOfProduct = async () =>
    (await editor.management.entry.get({ entryId: product.sys.id })).fields.productName;
  expect(await nameOfProduct()).toEqual(inThree('Novelium'));

  await page.getByRole('button', { name: 'Revert' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Revert: Spring launch');
  await expect(
    page
      .getByRole('article', { name: /Old lead/ })
      .locator('del')
      .first(),
  ).toHaveText('Lead PT');
  expect(await html(first.path)).toContain('Lead PT');
  await confirm(page, 'Publish now');
  await expect
    .poll(() => html(first.path))
    .toMatch(/<title>First page.*Old menu.*Old lead.*A typo/s);
  expect(await html(`/en${second.path}`)).toContain('Old other');
  expect(await nameOfProduct()).toEqual({ 'pt-BR': 'Oldium' });
  await page.goto('/studio/releases?view=calendar');
  await expect(page.getByRole('link', { name: /Published.*Revert: Spring launch/ })).toBeVisible();
  await editor.unpublish(menu);
});

test('a conflict stops a scheduled release, and is chosen on its screen @full', async ({
  site,
  page,
}) => {
  const { editor, get } = site;
  const block = await banner(editor, 'Old');
  const { path } = await editor.page([block]);
  const address = await startRelease(page, 'Contested');
  await typeInto(page, block, 'Title', { 'pt-BR': 'From the release' });
  await page.goto(address);
  await scheduleFarAhead(page);
  await editor.change(block, { title: 'From outside' });
  await expect(page.getByText('A change outside conflicted with it.')).toBeVisible();
  await expect(page.getByRole('article')).toContainText(
    /Live now.*outside.*In the release.*the release/s,
  );
  await expect(page.getByRole('button', { name: 'Publish now' })).toBeDisabled();
  await page.getByRole('button', { name: 'Keep the release’s' }).click();
  await confirm(page, 'Publish now');
  await expect.poll(async () => (await get(path)).html).toContain('From the release');
});

test('a change of variant is shown by the names that editors choose from', async ({
  site,
  page,
}) => {
  const block = await banner(site.editor, 'Restyled');
  const address = await startRelease(page, 'New look');
  await page.goto(`/studio/entries/${block.sys.id}`);
  await page.getByRole('combobox', { name: /^Variant/ }).selectOption('Title over a background');
  await expect(page.getByRole('banner').getByText('Saved', { exact: true })).toBeVisible();
  await page.goto(address);
  await expect(page.getByRole('deletion')).toHaveText('Plain page heading');
  await expect(page.getByRole('insertion')).toHaveText('Title over a background');
});

test('the checks name what would break, and a page can take over an address @full', async ({
  site,
  page,
}) => {
  const { editor, get } = site;
  const old = await editor.page([await banner(editor, 'Old')]);
  const slug = old.path.slice(1);
  await editor.publish('navigationItem', { name: 'To the old page', page: link(old) });
  const address = await startRelease(page, 'Checked');
  const releaseId = address.split('/').at(-1)!;
  const forgotten = await editor.draft('heroBanner', {
    variant: 'default banner',
    title: 'Forgotten',
  });
  const fields = {
    title: { 'pt-BR': 'Successor' },
    slug: { 'pt-BR': slug },
    blocks: { 'pt-BR': [link(forgotten)] },
  };
  await editor.management.entry.create({ releaseId, contentTypeId: 'page' }, { fields });

  await page.goto(address);
  const checks = section(page, 'Checks');
  await expect(checks).toContainText(`${old.path} is already the address of`);
  await expect(checks).toContainText('It links to “Forgotten”, which visitors will not have.');
  await expect(page.getByRole('button', { name: 'Schedule' })).toBeDisabled();
  await checks.getByRole('button', { name: 'Add to the release' }).click();
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.goto(`/studio/entries/${old.sys.id}`);
  await chooseAction(page, 'Unpublish with this release');
  await expect(page.getByText('Not published after this release')).toBeVisible();
  await page.getByRole('link', { name: 'Review release' }).click();
  await expect(checks).toContainText('Nothing stands in the way');
  await expect(checks).toContainText('which this release unpublishes');
  await expect(checks).toContainText('This is not translated');
  await confirm(page, 'Publish now');
  await expect.poll(async () => (await get(old.path)).html).toContain('Forgotten');
});

test('a proposed change moves into its release, where a removed block leaves nothing @full', async ({
  site: { editor, get },
  page,
}) => {
  const block = await banner(editor, 'Old');
  const entry = await editor.page([block], { title: 'Proposal' });
  await typeInto(page, block, 'Title', { 'pt-BR': 'Proposed' });
  await page.goto(`/studio/entries/${entry.sys.id}`);
  const dialog = await chooseAction(page, 'Put in a new release…');
  await dialog.getByRole('button', { name: 'Create release' }).click();
  await expect(page.getByRole('article', { name: /Proposed/ })).toBeVisible();

  await page.goBack();
  await expect((await previewOf(page)).locator('main')).toContainText('Old');
  await page.getByRole('link', { name: 'In release: Proposal' }).click();
  await page.getByRole('button', { name: 'Work in' }).click();
  await expect(releaseBar(page)).toBeVisible();
  await page.goto(`/studio/entries/${entry.sys.id}`);
  const blocks = (await previewOf(page)).locator('main [data-block]');
  await page.getByRole('button', { name: 'Add block', exact: true }).click();
  await page.getByLabel('Search blocks').fill('Text beside a picture');
  await page.getByRole('dialog').getByRole('button', { name: 'Text beside' }).first().click();
  await expect(blocks).toHaveCount(2, { timeout: 30_000 });
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('link', { name: 'Review release' }).click();
  await expect(section(page, 'Checks')).toContainText('Nothing stands in the way');
  await expect(page.getByRole('article')).toHaveCount(2);
  await confirm(page, 'Publish now');
  await expect.poll(async () => (await get(entry.path)).html).toContain('Proposed');

  const address = page.url();
  await page.getByRole('button', { name: 'Revert' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Revert: Proposal');
  await confirm(page, 'Publish now');
  await page.goto(address);
  await expect(page.getByRole('button', { name: 'Reverted: see how' })).toBeVisible();
});
