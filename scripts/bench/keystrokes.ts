// Types into a page of 30 blocks, and times each key from its event in the Studio to the frame
// after the preview shows it. The baseline is the same key's frame in the Studio's own input.
import { rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { readConnection } from '../../src/engine/connection';
import { managementClient } from '../../src/engine/management';
import { signIn } from '../../tests/support/accounts';
import { compose, focusedField } from '../../tests/support/composing';
import { Editor, link } from '../../tests/support/editor';
import { launchMonomer, ownVariables } from '../../tests/support/programs';
import { findChromium } from '../lib/chromium';
import { summary } from './measure';

const keys = 'the quick brown fox jumps over a lazy dog and runs on'.replaceAll(' ', '');
const secrets = {
  CONTENTFUL_MANAGEMENT_TOKEN: crypto.randomUUID(),
  DEMO_PASSWORD: crypto.randomUUID(),
};
const variables = { ...(await ownVariables()), ...secrets };

/** Scripts are given as text, since the compiler adds helpers to functions that a page lacks. */
const stamp = (list: string): string =>
  `requestAnimationFrame(() => setTimeout(() => ${list}.push(performance.timeOrigin + performance.now())))`;
const watchKeys = `window.pressed = []; window.echoed = [];
  addEventListener('keydown', (event) => { pressed.push(performance.timeOrigin + event.timeStamp); ${stamp('echoed')}; }, true);`;
const watchTitle = `window.shown = []; window.scrolled = scrollY;
  new MutationObserver(() => ${stamp('shown')}).observe(document.querySelector('[data-typed]'), { subtree: true, characterData: true, childList: true });`;

async function pageOfThirtyBlocks(): Promise<{ sys: { id: string } }> {
  const editor = new Editor(
    managementClient(readConnection(variables), secrets.CONTENTFUL_MANAGEMENT_TOKEN),
  );
  const query = {
    'sys.contentType.sys.id[in]': 'heroBanner,cardContainer,richTextContainer,cardSlider',
    limit: 29,
  };
  const { items } = await editor.management.entry.getMany({ query });
  const others = [...items, ...items].slice(0, 29);
  if (others.length < 29) throw new Error('The demo has too few blocks for this benchmark.');
  const passages = [link(await editor.publish('textBlock', { title: 'Typing' }))];
  const typedIn = await editor.publish('richTextContainer', {
    variant: 'plain text block',
    items: passages,
  });
  return editor.page(others.toSpliced(15, 0, typedIn));
}

const site = launchMonomer(['start'], variables);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await site.printed('Ready at');
  const baseURL = `http://127.0.0.1:${variables.PORT}`;
  const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
  await signIn(page.request, { email: 'editor@quimora.example', password: secrets.DEMO_PASSWORD });
  const title = (await compose(page, await pageOfThirtyBlocks())).getByText('Typing', {
    exact: true,
  });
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
  console.table({
    "key to the Studio's input (baseline)": summary(since(echoed), since(echoed)),
    'key to the preview, 30 blocks': summary(
      since(await frame.evaluate<number[]>('shown')),
      since(echoed),
    ),
  });
  // After a reload, `scrolled` would be gone.
  console.log(
    `The preview scrolled by ${await frame.evaluate<number>('scrollY - scrolled')} px, with no reload.`,
  );
} finally {
  await browser.close();
  await site.stop();
  rmSync(variables.DATA_DIR, { recursive: true });
}
