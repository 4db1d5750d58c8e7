// Kills the backend and the site under `npm start`, then stops it in the middle of a request.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSite } from '../../bench/demo-site';
import { read } from '../../bench/measure';
import { findProcess } from '../../bench/memory';
import type { Drill } from '../drill';
import { until } from '../until';

function signal(name: 'backend' | 'server', sent: NodeJS.Signals): void {
  const pid = findProcess(`${name}/main`);
  assert(pid, `The ${name} is not running.`);
  process.kill(Number(pid), sent);
}

const drill: Drill = async ({ report, defer }) => {
  const site = await createSite({ DEMO: 'false' });
  defer(site.stop);
  await site.start();
  const { editor, origin } = site;
  const statusOf = (path: string): Promise<number> =>
    fetch(origin + path).then(
      ({ status }) => status,
      () => 0,
    );
  const page = await editor.page([await editor.textBlock('Cached words')]);
  const shows = (text: string): Promise<boolean> =>
    read(origin + page.path).then(
      (html) => html.includes(text),
      () => false,
    );
  await until('the page is served', () => shows('Cached words'));

  signal('backend', 'SIGKILL');
  assert(await shows('Cached words'), 'A cached page went down with the backend.');
  assert.equal(await statusOf('/api/search/products'), 503);
  await until('search is back', async () => (await statusOf('/api/search/products')) === 200);
  report('With the backend killed, the cached page stayed up and search came back by itself.');

  signal('server', 'SIGKILL');
  await editor.change(page, { title: 'Published meanwhile' });
  await until('the site is back', () => shows('Published meanwhile'));
  report('The killed site was started again, and shows what was published meanwhile.');

  const unseen = await editor.page([await editor.textBlock('Last words')]);
  signal('backend', 'SIGSTOP');
  const waiting = read(origin + unseen.path);
  await sleep(500);
  // Once a later request is answered, the site has taken the earlier one.
  await statusOf('/robots.txt');
  const stopped = site.stop();
  // A page could itself wait for the frozen backend.
  await until('the port is closed', async () => (await statusOf('/robots.txt')) === 0);
  signal('backend', 'SIGCONT');
  assert.match(await waiting, /Last words/);
  assert.equal(await stopped, 0);
  report('On SIGTERM, a request that was waiting for the backend got its page.');
};

export default drill;
