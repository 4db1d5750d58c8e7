import { open, seriousAxeFindings } from '../../../tests/support/browser';
import { signInNewCustomer } from '../../../tests/support/demo-accounts';
import { expect, test } from '../../../tests/support/portal';

test('the personal home follows the customer’s interests, and loads each tab once @full', async ({
  page,
}) => {
  await signInNewCustomer(page);
  const block = (id: string) => page.locator(`[data-block=${id}]`);
  const asked: string[] = [];
  page.on('request', (request) => {
    const { pathname, searchParams: query } = new URL(request.url());
    if (pathname === '/api/search/products')
      asked.push(`${query.get('segment') ?? query.get('subsegment')} ${query.get('length')}`);
    if (pathname === '/api/media' && !query.has('category'))
      asked.push(`${query.get('list')} ${query.get('locale')}`);
  });

  await open(page, '/user/home');
  await expect(block('sample-status-cards')).toContainText(
    'Você ainda não tem solicitações efetuadas.',
  );
  await expect(block('recommended-products').locator('article')).toHaveCount(4);
  await expect(block('personalised-news')).toContainText('Não há itens para exibir');
  for (const name of ['Notícias', 'Podcasts', 'Vídeos', 'Podcasts', 'Notícias']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('tabpanel').locator('article').first()).toBeVisible();
  }
  expect(asked.splice(0).sort()).toEqual([
    'hair-care 3',
    'news pt-BR',
    'podcasts pt-BR',
    'skin-care 3',
    'videos pt-BR',
  ]);

  const data = {
    Sun_Care__c: false,
    Hair_Care_Scalp__c: true,
    SubjectsOfInterest__c: 'Sustainability',
  };
  await page.request.patch('/api/account/Account/Contact', { data });
  await page.route('**/api/account/Account/Sample', (route) => route.fulfill({ status: 503 }), {
    times: 1,
  });
  await open(page, '/en/user/home');
  await block('sample-status-cards').getByRole('button', { name: 'Retry' }).click();
  await expect(block('sample-status-cards')).toContainText('You have not made any requests yet.');
  await expect(block('recommended-products').locator('article')).toHaveCount(4);
  const news = block('personalised-news').locator('article');
  await expect(news.first()).toBeVisible();
  await expect(news.filter({ hasNotText: /Hair|Sustainability/ })).toHaveCount(0);
  await expect.poll(() => asked.sort()).toEqual(['hair-care 5', 'news en']);
  expect(await seriousAxeFindings(page)).toEqual([]);

  await page.goto('/en/user/contact');
  await expect(block('seller-cards')).toContainText('Your seller');
  await expect(block('seller-cards')).not.toContainText('Your distributor');
});
