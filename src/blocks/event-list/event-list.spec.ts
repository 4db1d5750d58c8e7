import { expect, open, openBlock, test } from '../../../tests/support/browser';

test('past events start at and grow by a step that follows the width', async ({ page }) => {
  const cards = (await openBlock(page, 'past-events')).getByRole('article');
  const more = page.getByRole('button', { name: 'View more' });
  const countAt = async (width: number, count: number) => {
    await page.setViewportSize({ width, height: 900 });
    await expect(cards).toHaveCount(count);
  };
  await countAt(1066, 6);
  await countAt(1065, 4);
  await countAt(713, 4);
  await countAt(712, 3);
  await more.press('Enter');
  await countAt(712, 6);
  await expect(cards.nth(3).getByRole('link').first()).toBeFocused();
  await countAt(713, 8);
  await expect(more).toBeHidden();
});

test('the events page filters, and an event has a calendar file and a way back', async ({
  page,
  request,
}) => {
  await open(page, '/en/events');
  const past = page.locator('[data-block="past-events"]');
  await past.getByLabel('Category').selectOption('Fairs');
  await expect(past.getByRole('article')).toHaveText([/Finished event.*Casa Limpia/, /Nordform/]);
  await past.getByLabel('Category').selectOption('Events');
  await expect(past.getByRole('article')).toHaveCount(6);
  await expect(page.locator('[data-block="recorded-events-grid"] article')).toHaveCount(3);

  await page.getByRole('link', { name: 'See the event : Open bench: cold emulsions' }).click();
  const day = await page.locator('article time').getAttribute('datetime');
  const data = await page.locator('article script').textContent();
  expect(JSON.parse(data!)).toMatchObject({ '@type': 'Event', startDate: day });
  const file = await page.getByRole('link', { name: /^Add to calendar/ }).getAttribute('href');
  expect(await (await request.get(file!)).text()).toContain(
    `DTSTART;VALUE=DATE:${day!.replaceAll('-', '')}`,
  );
  await expect(page.getByRole('link', { name: 'Back', exact: true })).toHaveAttribute(
    'href',
    '/en/events',
  );
});
