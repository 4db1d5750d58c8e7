import { expect, test } from '../support/browser';
import { startOwnSite, startSiteProcess } from '../support/own-site';
import { hasRedisServer, startRedis } from '../support/redis-server';

test.skip(!hasRedisServer, 'redis-server is not installed');

test('two sites share pages and expiries through Redis, and outlive it @full', async () => {
  test.setTimeout(180_000);
  const redis = await startRedis();
  const variables = { REDIS_URL: redis.url };
  // Webhooks reach the first alone.
  const first = await startOwnSite('master', variables);
  const second = await startSiteProcess(first, variables);
  const { editor, relay } = first;
  const shows = (site: typeof second, path: string, text: string) =>
    expect.poll(async () => (await site.get(path)).html).toContain(text);
  const logs = (text: string, count: number) =>
    expect
      .poll(() => [first, second].map(({ server }) => server.output.split(text).length - 1), {
        timeout: 20_000,
      })
      .toEqual([count, count]);

  try {
    const card = await editor.publish('card', { title: 'Version 1' });
    const { path } = await editor.page([await editor.cardBlock('simple card grid', [card])]);
    const other = await editor.page([await editor.textBlock('Unrelated')]);
    await first.settled();

    await test.step('one renders, and the other has the page', async () => {
      for (const each of [path, other.path]) {
        await expect.poll(async () => (await first.get(each)).cache).toBe('HIT');
        relay.reset();
        expect((await second.get(each)).cache).toBe('HIT');
        expect(relay.operations).not.toContain('PageBatch');
      }
    });

    await test.step('a publish reaches both, and spares other pages', async () => {
      await editor.change(card, { title: 'Version 2' });
      for (const site of [second, first]) await shows(site, path, 'Version 2');
      expect((await second.get(other.path)).cache).toBe('HIT');
    });

    await test.step("a publish during the other's render is not lost", async () => {
      relay.beforeReply = async (operation) => {
        if (operation !== 'CardBatch') return;
        relay.reset();
        await editor.change(card, { title: 'Version 3' });
        await first.settled();
      };
      expect((await second.get(`/es${path}`)).html).toContain('Version 2');
      for (const site of [first, second]) await shows(site, `/es${path}`, 'Version 3');
    });

    await test.step('a start trusts no page that Redis kept', async () => {
      const moved = await startSiteProcess(first, variables);
      const { html } = await moved.get(other.path).finally(() => moved.server.stop());
      expect(html).toContain(`rel="canonical" href="${moved.origin}`);
    });

    const outages = [
      { name: 'killed', begin: redis.kill, end: redis.start },
      { name: 'frozen', begin: () => redis.signal('SIGSTOP'), end: () => redis.signal('SIGCONT') },
    ];
    for (const [index, { name, begin, end }] of outages.entries()) {
      await test.step(`with Redis ${name} pages stay up, and all catch up after`, async () => {
        for (const site of [first, second]) await site.get(path);
        await begin();
        await logs('Redis is away', index + 1);
        expect(await second.get(path)).toMatchObject({ status: 200, cache: 'HIT' });
        await editor.change(card, { title: `While ${name}` });
        await shows(first, path, `While ${name}`);
        expect((await second.get(`/en${other.path}`)).html).toContain('Unrelated');

        await end();
        await logs('Redis is back', index + 1);
        await shows(second, path, `While ${name}`);
        await editor.change(card, { title: `After ${name}` });
        await shows(second, path, `After ${name}`);
      });
    }
  } finally {
    await Promise.all([first.server.stop(), second.server.stop(), redis.kill()]);
    await first.close();
  }
});
