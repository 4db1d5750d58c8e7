// Types into a page of 30 blocks, and times each key from its event in the Studio to the frame
// after the preview shows it. The baseline is the same key's frame in the Studio's own input.
import { chromium, type Page } from '@playwright/test';
import { signIn } from '../../tests/support/accounts';
import { compose, focusedField } from '../../tests/support/composing';
import { link, type Editor } from '../../tests/support/editor';
import { makeRelease } from '../../tests/support/site-publishing';
import { findChromium } from '../lib/chromium';
import { demoBlocks } from './demo-blocks';
import { demoPassword, withDemoSite } from './demo-site';
import { amount, timing, type Row } from './report';

const keys = 'the quick brown fox jumps over a lazy dog and runs on'.replaceAll(' ', '');

/** Scripts are given as text, since the compiler adds helpers to functions that a page lacks. */
const stamp = (list: string): string =>
  `requestAnimationFrame(() => setTimeout(() => ${list}.push(performance.timeOrigin + performance.now())))`;
const watchKeys = `window.pressed = []; window.echoed = [];
  addEventListener('keydown', (event) => { pressed.push(performance.timeOrigin + event.timeStamp); ${stamp('echoed')}; }, true);`;
const watchTitle = `window.shown = []; window.scrolled = scrollY;
  new MutationObserver(() => ${stamp('shown')}).observe(document.querySelector('[data-typed]'), { subtree: true, characterData: true, childList: true });`;

async function pageOfThirtyBlocks(editor: Editor): Promise<{ sys: { id: string } }> {
  const others = await demoBlocks(editor, 29);
  const items = [link(await editor.publish('textBlock', { title: 'Typing' }))];
  const typedIn = await editor.publish('richTextContainer', { variant: 'plain text block', items });
  return editor.page(others.toSpliced(15, 0, typedIn));
}

interface Typed {
  shown: number[];
  echoed: number[];
  scrolled: number;
}

async function typeInto(page: Page, entry: { sys: { id: string } }): Promise<Typed> {
  const title = (await compose(page, entry)).getByText('Typing', { exact: true });
  await title.click();
  await title.evaluate((element) => element.setAttribute('data-typed', ''));
  await focusedField(page).press('End');
  await page.waitForTimeout(3000);

  const frame = page.frames()[1];
  if (!frame) throw new Error('There is no preview.');
  await Promise.all([page.evaluate(watchKeys), frame.evaluate(watchTitle)]);
  for (const [index, key] of [...keys].entries()) {
    await page.keyboard.press(key);
    await frame.waitForFunction(`shown.length > ${index}`, undefined, { polling: 50 });
    // Every eighth pause is long enough for an autosave, so that its cost is in the figures.
    await page.waitForTimeout(index % 8 === 7 ? 650 : 80);
  }

  const [pressed, echoed] = await page.evaluate<[number[], number[]]>('[pressed, echoed]');
  const since = (times: number[]): number[] =>
    pressed.map((time, index) => (times[index] ?? NaN) - time);
  const shown = since(await frame.evaluate<number[]>('shown'));
  // After a reload, `scrolled` would be gone.
  const scrolled = await frame.evaluate<number>('Math.abs(scrollY - scrolled)');
  return { shown, echoed: since(echoed), scrolled };
}

export function measure(): Promise<Row[]> {
  return withDemoSite(async ({ origin: baseURL, editor }) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const viewport = { width: 1440, height: 900 };
      // The site's policy forbids the scripts given as text.
      const page = await browser.newPage({ baseURL, viewport, bypassCSP: true });
      await signIn(page.request, { email: 'editor@quimora.example', password: demoPassword });
      const outside = await typeInto(page, await pageOfThirtyBlocks(editor));
      await page.goto(`/studio?release=${(await makeRelease(editor.management, 'Typing')).id}`);
      await page.getByRole('link', { name: 'Typing', exact: true }).waitFor();
      const inside = await typeInto(page, await pageOfThirtyBlocks(editor));
      const most = { median: 100, p95: 200 };
      return [
        timing(
          'Key to preview, 30 blocks',
          outside.shown,
          { name: "the Studio's input", samples: outside.echoed },
          most,
        ),
        timing(
          'The same inside a release',
          inside.shown,
          { name: 'outside', samples: outside.shown },
          most,
        ),
        amount('Scroll of the preview meanwhile', outside.scrolled + inside.scrolled, 'px', 0),
      ];
    } finally {
      await browser.close();
    }
  });
}
