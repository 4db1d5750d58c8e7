import { expect, openBlock, test } from '../../../tests/support/browser';

test('jobs start and grow by the width', async ({ page }) => {
  const jobs = (await openBlock(page, 'job-list', 1200)).getByRole('listitem');
  const more = page.getByRole('button', { name: 'View more' });
  const countAt = async (width: number, count: number) => {
    await page.setViewportSize({ width, height: 900 });
    await expect(jobs).toHaveCount(count);
  };
  await countAt(1200, 11);
  await expect(more).toBeHidden();
  await countAt(745, 6);
  await countAt(744, 3);
  await more.click();
  await countAt(744, 6);
  await countAt(1199, 10);
  await more.click();
  await expect(jobs).toHaveCount(11);
  await expect(more).toBeHidden();
});

test('jobs show whole and in every language, and open the careers site', async ({ page }) => {
  await page.goto('/carreiras');
  const job = page.getByRole('listitem').filter({ hasText: 'microbiológico' });
  await expect(job.getByRole('heading')).toHaveText(
    /^Analista de controle de qualidade.*microbiológico/,
  );
  await expect(job.getByRole('link')).toHaveAttribute(
    'href',
    'https://carreiras.quimora.example/4102',
  );
  await expect(job.getByRole('link')).toHaveAttribute('target', '_blank');
  await page.goto('/en/careers');
  await expect(page.getByText('advertised in Portuguese')).toBeVisible();
  await expect(page.getByRole('link', { name: /^See the job/ }).first()).toHaveAttribute(
    'hreflang',
    'pt-BR',
  );
});
