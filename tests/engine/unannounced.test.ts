// What the site must notice with no help from a webhook or a clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { model } from '../../codegen/generated/model';
import { queries } from '../../codegen/generated/queries';
import { cacheTags } from '../../src/monomer/engine/content/cache-tags';
import { ContentClient } from '../../src/monomer/engine/content/client';
import { EnduringClient } from '../../src/monomer/engine/content/enduring-client';
import { ChangeWatch } from '../../src/monomer/engine/page/change-watch';
import { applyChange, webhookBody } from '../../src/monomer/engine/page/invalidation';
import { RouteStore } from '../../src/monomer/engine/routing/route-store';
import config from '../../src/site.config';
import { startEmptyQuimora } from '../support/quimora';

let quimora: Awaited<ReturnType<typeof startEmptyQuimora>>;

beforeAll(async () => {
  quimora = await startEmptyQuimora();
});
afterAll(() => quimora.close());

function newClient() {
  const { connection, tokens } = quimora.backend;
  return new EnduringClient(new ContentClient(connection, tokens.delivery));
}

test('a page that is renamed after the clock stepped back has its new address', async () => {
  const { editor, backend } = quimora;
  const source = { config, model, queries, connection: backend.connection, client: newClient() };
  const routes = new RouteStore(source);
  const page = await editor.page([]);
  await editor.page([]);
  await routes.current();

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const body = webhookBody.parse(await editor.change(page, { slug: 'renamed' }));
  const { management } = backend;
  const context = { source, routes, management, hear: routes.hear.bind(routes) };
  await applyChange({ topic: 'ContentManagement.Entry.publish', body }, context, () => {});

  const { table } = await routes.current();
  expect(table.byPath.get('/renamed')?.id).toBe(page.sys.id);
  expect(table.follow(table.redirects.get(page.path)!).destination).toBe('/renamed');
});

test('a change that no webhook announced is found, and no other', async () => {
  const { editor } = quimora;
  const card = await editor.publish('card', { title: 'First' });
  const client = newClient();
  const looks = vi.spyOn(client, 'fresh');
  const onMissed = vi.fn();
  const watch = new ChangeWatch(client, { everyMilliseconds: 20, graceMilliseconds: 10 }, onMissed);
  const end = new AbortController();
  onTestFinished(() => end.abort());
  void watch.run(end.signal);

  const missedIn = async (change: () => Promise<unknown>, tags: string[] = []) => {
    onMissed.mockClear();
    // As a webhook may come before or after a look, it is heard all the while.
    const hearing = setInterval(() => watch.hear(tags), 1);
    await change();
    looks.mockClear();
    await vi.waitFor(() => expect(looks.mock.calls.length).toBeGreaterThan(2), 10_000);
    clearInterval(hearing);
    await sleep(50);
    return onMissed.mock.calls.length;
  };
  const { id } = card.sys;
  expect(await missedIn(() => editor.draft('card', { title: 'A draft' }))).toBe(0);
  expect(await missedIn(() => editor.change(card), [cacheTags.entry(id)])).toBe(0);
  expect(await missedIn(() => editor.unpublish(card), [cacheTags.withdrawn(id)])).toBe(0);
  expect(await missedIn(() => editor.change(card))).toBe(1);
  expect(await missedIn(() => editor.unpublish(card))).toBe(1);
});
