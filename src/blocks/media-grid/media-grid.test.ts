import { renderSample } from 'monomer/blocks';
import { expect, test } from 'vitest';
import { renderToBody } from '../../../tests/support/render';
import { sample } from '../kit';
import { registry } from '../registry';

async function podcastCards(editLocale?: string) {
  const cards = ['4QuimoraCast0000000001', 'https://audio.example/1'].map((url) => {
    const card = sample('mediaItem', { mediaType: 'Podcast', title: 'An episode', url });
    return { ...card, sys: { ...card.sys, editLocale } };
  });
  const registered = registry.byId('podcast-cards')!;
  const variant = { ...registered.variant, sample: sample('cardContainer', { cards }) };
  const context = { registry, locale: 'en', failureNotice: null, report: () => {} };
  return renderToBody(renderSample({ ...registered, variant }, context));
}

test('a link that names no episode is dropped for visitors, and flagged in the preview', async () => {
  const published = await podcastCards();
  expect(published.querySelectorAll('article')).toHaveLength(1);
  expect(published.querySelector('[role=note]')).toBeNull();

  const notes = (await podcastCards('en')).querySelectorAll('[role=note]');
  expect(notes).toHaveLength(1);
  expect(notes[0]!.textContent).toContain('“https://audio.example/1” is not a Spotify episode');
  expect(notes[0]!.getAttribute('data-contentful-field-id')).toBe('url');
});

test('the play button covers its card for visitors, but leaves it to click-to-edit in a preview', async () => {
  const covering = 'button[aria-haspopup][class*=cover]';
  expect((await podcastCards()).querySelector(covering)).not.toBeNull();
  const preview = await podcastCards('en');
  expect(preview.querySelector('button[aria-haspopup]')).not.toBeNull();
  expect(preview.querySelector(covering)).toBeNull();
});
