import type { Page } from '@playwright/test';
import { expect, openBlock, seriousAxeFindings, test } from '../../../tests/support/browser';

const questions = (page: Page) => page.locator('[data-block="faq"] summary:visible');
const search = (page: Page) => page.getByRole('searchbox', { name: 'Search the questions' });
const next = (page: Page) => page.getByRole('button', { name: 'Next' });
const link = (page: Page) => page.getByRole('link', { name: 'See all questions' });

test('from 900 px it pages by five, and below shows three and its link', async ({ page }) => {
  await openBlock(page, 'faq', 900);
  await expect(questions(page)).toHaveCount(5);
  await expect(link(page)).toBeHidden();
  await next(page).click();
  await expect(questions(page).first()).toHaveText('Do you test on animals?');
  await next(page).click();
  await expect(questions(page)).toHaveCount(2);
  await expect(next(page)).toBeDisabled();

  await page.setViewportSize({ width: 899, height: 900 });
  await expect(questions(page)).toHaveCount(3);
  await expect(questions(page).first()).toHaveText('How do I request a sample?');
  await expect(next(page)).toBeHidden();
  await expect(link(page)).toHaveAttribute('href', '/en');
});

test('search matches part of a title in any case or accent, from page 1', async ({ page }) => {
  await openBlock(page, 'faq');
  await next(page).click();
  await search(page).fill('O');
  await expect(page.getByText('Page 1 of 3')).toBeVisible();

  await search(page).fill(' UPUACU ');
  await expect(questions(page)).toHaveText(['Is your cupuaçu butter refined?']);
  await search(page).fill('sámple');
  await expect(questions(page)).toHaveCount(3);
  await expect(page.getByRole('status')).toHaveText('3 questions');
});

test('answers are not searched, and an empty result offers a way back', async ({ page }) => {
  await openBlock(page, 'faq');
  await search(page).fill('Phenoxyethanol');
  await expect(page.getByText('No question contains “Phenoxyethanol”')).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Clear the search' }).click();
  await expect(questions(page)).toHaveCount(5);
  await expect(search(page)).toBeFocused();
});

test('on a phone, every result of a search can be unfolded', async ({ page }) => {
  await openBlock(page, 'faq', 390);
  await search(page).fill('?');
  const more = page.getByRole('button', { name: 'Show more questions' });
  for (const count of [6, 9, 12]) {
    await more.click();
    await expect(questions(page)).toHaveCount(count);
  }
  await expect(more).toBeHidden();
});

test.describe('with no scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('every question is listed and opens', async ({ page }) => {
    await page.goto('/blocks/faq');
    await expect(questions(page)).toHaveCount(12);
    await expect(search(page)).toBeHidden();
    await questions(page).last().click();
    await expect(page.getByText('Ask a month ahead')).toBeVisible();
  });
});
