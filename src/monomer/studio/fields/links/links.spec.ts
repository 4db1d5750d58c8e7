import sharp from 'sharp';
import { link } from '../../../../../tests/support/editor';
import { expect, fieldOf, inputOf, test } from '../../../../../tests/support/forms';

async function png(name: string, width: number) {
  const create = { width, height: 20, channels: 3, background: 'green' } as const;
  return { name, mimeType: 'image/png', buffer: await sharp({ create }).png().toBuffer() };
}

test('an entry is searched for among the allowed types, up to the list’s size @full', async ({
  page,
  site,
  openForm,
}) => {
  const wanted = await site.editor.draft('specimen', { name: 'Zeolite' });
  await site.editor.draft('card', { title: 'Zeolite card' });
  const gone = link({ sys: { id: 'gone' } });
  const { saved } = await openForm({ pair: [gone] });
  const pair = fieldOf(page, 'pair');
  await expect(pair).toContainText('Deleted, or never existed (gone)');

  await pair.getByRole('button', { name: 'Choose existing' }).click();
  await page.getByRole('searchbox').fill('zeol');
  const results = page.getByRole('dialog').getByRole('listitem');
  await expect(results).toHaveText([/Zeolite.*Specimen.*Draft/]);
  await results.click();
  await saved('pair', [gone, link(wanted)]);
  await expect(pair).toContainText('This list is full');

  await pair.getByRole('button', { name: 'Remove: gone' }).click();
  await saved('pair', [link(wanted)]);
});

test('a new entry is linked and opened', async ({ page, openForm }) => {
  const { fields } = await openForm({ name: 'Child' });
  await fieldOf(page, 'parent').getByRole('button', { name: 'Create new' }).click();
  await expect(inputOf(page, 'name')).toHaveValue('');
  await expect.poll(fields).toMatchObject({ parent: { 'pt-BR': { sys: { linkType: 'Entry' } } } });
});

test('links are reordered by keyboard and by drag @full', async ({ page, site, openForm }) => {
  const drafts = ['A', 'B'].map((name) => site.editor.draft('specimen', { name }));
  const [a, b] = (await Promise.all(drafts)).map(link);
  const { saved } = await openForm({ parts: [a, b] });
  const handle = (name: string) => page.getByRole('button', { name: `Move: ${name}`, exact: true });
  await expect(inputOf(page, 'body')).toBeVisible();

  await handle('A').evaluate((button) => button.scrollIntoView({ block: 'center' }));
  await handle('A').press('Space');
  await expect(page.getByText('Position 1.')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText('Position 2.')).toBeAttached({ timeout: 1000 });
  }).toPass();
  await page.keyboard.press('Space');
  await saved('parts', [b, a]);

  await handle('A').dragTo(handle('B'), { steps: 8 });
  await saved('parts', [a, b]);
});

test('a list of 300 links shows its ends, and keeps the rest @full', async ({ page, openForm }) => {
  const parts = Array.from({ length: 300 }, (_, index) => link({ sys: { id: `part${index}` } }));
  const { saved } = await openForm({ parts });
  const removers = fieldOf(page, 'parts').getByRole('button', { name: 'Remove' });
  await expect(removers).toHaveCount(30);
  await page.getByRole('button', { name: 'Show more (270 hidden)' }).click();
  await expect(removers).toHaveCount(80);
  await removers.last().click();
  await saved('parts', parts.slice(0, -1));
});

test('a picture is uploaded, described and replaced @full', async ({ page, site, openForm }) => {
  const { fields } = await openForm();
  const photo = fieldOf(page, 'photo');
  const pdf = { name: 'sheet.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') };
  await photo.locator('[type=file]').setInputFiles(pdf);
  await expect(photo.getByRole('alert')).toContainText('It takes: Images.');

  await photo.locator('[type=file]').setInputFiles(await png('flask.png', 30));
  await expect(photo.locator('img')).toHaveAttribute('src', /^\/assets\/0\/.+flask\.png\?w=/);
  await photo.scrollIntoViewIfNeeded();
  await expect(photo.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await inputOf(page, 'Alt text').fill('A green flask');
  await expect.poll(fields).toHaveProperty('photo');
  const assetId = (await fields()).photo['pt-BR'].sys.id;

  await photo.getByRole('button', { name: 'Open: flask' }).click();
  await fieldOf(page, 'file')
    .locator('[type=file]')
    .setInputFiles(await png('wide.png', 60));
  await expect(fieldOf(page, 'file')).toContainText('60 × 20 px');
  expect((await site.backend.management.asset.get({ assetId })).fields).toMatchObject({
    title: { 'pt-BR': 'flask' },
    description: { 'pt-BR': 'A green flask' },
    file: { 'pt-BR': { fileName: 'wide.png' } },
  });
});

test('a dropped file is uploaded, and a failure says why', async ({
  page,
  openForm,
  consoleErrors,
}) => {
  await openForm();
  const bytes = [...(await png('drop.png', 30)).buffer];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'drop.png', { type: 'image/png' }));
    return transfer;
  }, bytes);
  const drop = () => page.getByText('Or drop a file here').dispatchEvent('drop', { dataTransfer });

  await page.route('**/uploads', (route) => route.abort(), { times: 1 });
  await drop();
  await expect(fieldOf(page, 'photo').getByRole('alert')).toContainText('Check your connection');
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('/uploads')]);
  await drop();
  await expect(page.getByRole('button', { name: 'Open: drop' })).toBeVisible();
});
