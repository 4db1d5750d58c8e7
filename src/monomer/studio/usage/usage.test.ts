import { afterAll, beforeAll, expect, it } from 'vitest';
import { startStudio } from '../../../../tests/support/composer';
import { link } from '../../../../tests/support/editor';
import { refOf, type Entity } from '../data/entities';
import { findUsage, usageLimits } from './usage';

let site: Awaited<ReturnType<typeof startStudio>>;
beforeAll(async () => {
  site = await startStudio();
});
afterAll(() => site.close());

const ids = (entities: Entity[]) => entities.map(({ sys }) => sys.id).sort();

it('finds the pages that show a file at any depth, through a circle of links', async () => {
  const { editor, studio } = site;
  const asset = await editor.upload('notes.txt', 'text/plain', Buffer.from('Notes'));
  const card = await editor.draft('card', { file: link(asset) });
  const block = await editor.draft('cardContainer', { cards: [link(card)] });
  card.fields.sourceContent = { 'pt-BR': link(block) };
  await editor.management.entry.update({ entryId: card.sys.id }, card);
  const pages = [await editor.page([block]), await editor.page([block, block])];
  const teaser = await editor.draft('card', { internalLink: link(pages[0]!) });
  await editor.page([await editor.draft('cardContainer', { cards: [link(teaser)] })]);

  const usage = await findUsage(studio, refOf(asset));
  expect(ids(usage.parents)).toEqual([card.sys.id]);
  expect(ids(usage.pages)).toEqual(ids(pages));
  expect(usage.isPartial).toBe(false);
});

it('reads past the first page of results, and says when it stopped short', async () => {
  const { editor, studio } = site;
  const block = await editor.draft('cardContainer', {});
  const addPage = () => editor.draft('page', { blocks: [link(block)] });
  for (let count = 0; count < usageLimits.linkers; count++) await addPage();
  const whole = await findUsage(studio, refOf(block));
  expect([whole.pages.length, whole.isPartial]).toEqual([usageLimits.linkers, false]);

  await addPage();
  const cut = await findUsage(studio, refOf(block));
  expect([cut.pages.length, cut.isPartial]).toEqual([usageLimits.linkers, true]);
  expect(cut.parentCount).toBe(usageLimits.linkers + 1);
});
