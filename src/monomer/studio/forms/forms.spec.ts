import { expect, fieldOf, inputOf, test } from '../../../../tests/support/forms';

test('a block shows its variant’s fields and folds the rest', async ({ page, openForm }) => {
  await openForm({ variant: 'plain text block', anchorId: 'team' }, { type: 'richTextContainer' });
  await expect(fieldOf(page, 'variant')).toContainText('Chooses the layout');
  await expect(fieldOf(page, 'items')).toBeVisible();
  await expect(fieldOf(page, 'anchorId')).toHaveCount(0);
  await page.getByRole('button', { name: /More fields.*1 of \d+ filled in/ }).click();
  await expect(inputOf(page, 'Anchor')).toHaveValue('team');
});

test('an untranslated field shows its fallback, to copy @full', async ({ page, openForm }) => {
  const { saved } = await openForm({ name: 'Resina' }, { locale: 'es' });
  await expect(fieldOf(page, 'name')).toContainText(/Not translated.*Resina/);
  await expect(inputOf(page, 'name')).toHaveValue('');
  await page.getByRole('button', { name: 'Copy: name' }).click();
  await saved('name', 'Resina', 'es');
  await expect(fieldOf(page, 'name')).not.toContainText('Not translated');

  await expect(fieldOf(page, 'notes')).toContainText('Shared by all languages');
  await inputOf(page, 'notes').fill('For all');
  await saved('notes', 'For all');
});

test('another editor’s change to the same field shows both values @full', async ({
  page,
  site,
  openForm,
  consoleErrors,
}) => {
  const { entry, saved } = await openForm({ name: 'Resin' });
  await expect(inputOf(page, 'name')).toHaveValue('Resin');
  // Saves are held until the other editor has saved.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/cma/entries/${entry.sys.id}`, (route) =>
    released.then(() => route.continue()),
  );
  await inputOf(page, 'name').fill('My name');
  await inputOf(page, 'notes').fill('My notes');
  await site.editor.change(entry, { name: 'Their name', notes: 'Their notes', count: 7 });
  release();

  await expect(fieldOf(page, 'name').getByRole('alert')).toContainText(/My name.*Their name/);
  await fieldOf(page, 'name').getByRole('button', { name: 'Keep mine' }).click();
  await fieldOf(page, 'notes').getByRole('button', { name: 'Use theirs' }).click();
  await saved('name', 'My name');
  await expect(inputOf(page, 'notes')).toHaveValue('Their notes');
  await saved('count', 7);
  expect(consoleErrors.splice(0).filter((error) => !error.includes('409'))).toEqual([]);
});

test('typing outlasts a lost connection', async ({ page, context, openForm, consoleErrors }) => {
  const { saved } = await openForm();
  await expect(inputOf(page, 'description')).toBeVisible();
  await context.setOffline(true);
  await inputOf(page, 'name').fill('Typed offline');
  await expect(page.getByRole('button', { name: 'Offline' })).toBeVisible();
  await inputOf(page, 'description').pressSequentially('And this');
  await context.setOffline(false);
  await saved('name', 'Typed offline');
  await saved('description', '<p>And this</p>');
  expect(consoleErrors.splice(0).filter((error) => !error.includes('DISCONNECTED'))).toEqual([]);
});

test('a refused value says why at its field, and can be discarded alone', async ({
  page,
  openForm,
  consoleErrors,
}) => {
  const { saved } = await openForm({ name: 'Resin' });
  await inputOf(page, 'name').fill('x'.repeat(257));
  await inputOf(page, 'notes').fill('Kept');
  await expect(fieldOf(page, 'name').getByRole('alert')).toContainText('256 characters');
  await page.getByRole('button', { name: 'Discard this change' }).click();
  await expect(inputOf(page, 'name')).toHaveValue('Resin');
  await saved('notes', 'Kept');
  expect(consoleErrors.splice(0).filter((error) => !error.includes('422'))).toEqual([]);
});

test('an archived entry is read-only, and says why', async ({ page, site, openForm }) => {
  const { entry } = await openForm({ name: 'Resin' });
  await site.backend.management.entry.archive({ entryId: entry.sys.id });
  await page.reload();
  await expect(page.getByText('This is archived')).toBeVisible();
  await expect(inputOf(page, 'name')).not.toBeEditable();
  await expect(inputOf(page, 'body')).toHaveAttribute('contenteditable', 'false');
  await expect(page.getByRole('button', { name: 'Choose existing' })).toHaveCount(0);
});

test('a folded field is unfolded and focused when it is asked for', async ({ page, openForm }) => {
  await openForm(
    { variant: 'plain text block', anchorLabel: 'Equipe' },
    { type: 'richTextContainer' },
  );
  await page.getByRole('button', { name: 'Missing translations' }).click();
  await page.getByRole('menuitem', { name: 'Anchor label' }).first().click();
  await expect(inputOf(page, 'Anchor label')).toBeFocused();
});
