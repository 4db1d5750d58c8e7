import type { Page } from '@playwright/test';
import { expect } from './browser';

/** Waits for the composer's preview to connect, and returns its frame. */
export async function previewOf(page: Page) {
  await expect(page.locator('[aria-busy="false"] iframe')).toBeVisible({ timeout: 40_000 });
  return page.frameLocator('[aria-busy] iframe');
}

export async function compose(page: Page, { sys }: { sys: { id: string } }, locale = 'pt-BR') {
  await page.goto(`/studio/entries/${sys.id}?locale=${locale}`);
  return previewOf(page);
}

/** The input that a click in the preview led to. */
export function focusedField(page: Page) {
  return page.locator('input:focus, textarea:focus, [contenteditable]:focus');
}

export async function chooseAction(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name }).click();
  return page.getByRole('dialog');
}

export async function openReview(page: Page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  return page.getByRole('dialog', { name: 'Review and publish' });
}

/** Follows the review to each field that still has sample text, and writes over it. */
export async function overwriteSamples(page: Page) {
  for (let count = 1; ; count++) {
    const review = await openReview(page);
    await expect(review.getByRole('list', { name: 'What will change' })).toBeVisible();
    const problems = review.getByRole('alert').filter({ hasText: 'sample text' });
    if (!(await problems.isVisible()))
      return review.getByRole('button', { name: 'Cancel' }).click();
    await expect(review.getByRole('button', { name: 'Publish now' })).toBeDisabled();
    await problems.getByRole('button').first().click();
    await expect(review).toBeHidden();
    await focusedField(page).fill(`Texto ${count}`);
  }
}

export async function publish(page: Page) {
  const review = await openReview(page);
  await review.getByRole('button', { name: 'Publish now' }).click();
  await expect(review).toBeHidden({ timeout: 30_000 });
}
