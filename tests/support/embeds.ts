import type { Page } from '@playwright/test';

/** Answers for YouTube and Spotify, so that no test leaves the machine. Gives what was asked. */
export async function stubEmbeds(page: Page) {
  const asked: string[] = [];
  await page.context().route(/^https:/, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: '<title>Stand-in</title>' });
  });
  return asked;
}
