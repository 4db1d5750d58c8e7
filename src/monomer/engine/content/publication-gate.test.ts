import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { publicationHeader } from '../../shared/publications';
import { cacheTags } from './cache-tags';
import { PublicationGate } from './publication-gate';

const reply = (mark: string) => () =>
  Promise.resolve(new Response('', { headers: { [publicationHeader]: mark } }));

async function opened() {
  const gate = new PublicationGate();
  gate.onUnannounced = vi.fn();
  await gate.pass(reply('first'));
  return gate;
}

const isWaiting = (work: Promise<unknown>) =>
  Promise.race([work.then(() => false), sleep(20, true)]);

test('a reply that is ahead of its webhook waits, and the read around it is done again', async () => {
  const gate = await opened();
  let runs = 0;
  const reading = gate.whole(() => gate.pass(reply('second')).then(() => ++runs));
  expect(await isWaiting(reading)).toBe(true);
  gate.hear([cacheTags.publication('second')]);
  expect(await reading).toBe(2);
  expect(gate.onUnannounced).not.toHaveBeenCalled();
});

test('if no webhook comes, all that is kept is dropped, once', async () => {
  const gate = await opened();
  await Promise.all([gate.pass(reply('second')), gate.pass(reply('second'))]);
  expect(gate.onUnannounced).toHaveBeenCalledOnce();
});

test('after a switch of environment, the first reply waits for nothing', async () => {
  const gate = await opened();
  gate.hear([cacheTags.everything]);
  expect(await isWaiting(gate.pass(reply('other')))).toBe(false);
});

test('a search waits until the indexes have the latest publication', async () => {
  const gate = await opened();
  gate.hear([cacheTags.publication('second'), cacheTags.publication('third')]);
  const waiting = gate.untilIndexed();
  gate.hear([cacheTags.indexed('second')]);
  expect(await isWaiting(waiting)).toBe(true);
  gate.hear([cacheTags.indexed('third'), cacheTags.publication('second')]);
  expect(await isWaiting(waiting)).toBe(false);
});
