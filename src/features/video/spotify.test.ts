import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spotifyEpisodeId } from './spotify';

const episode = '4QuimoraCast0000000001';

const forms = [
  (id: string) => id,
  (id: string) => ` ${id}\n`,
  (id: string) => `https://open.spotify.com/episode/${id}`,
  (id: string) => `https://open.spotify.com/episode/${id}?si=a1b2c3d4e5f64a7b`,
  (id: string) => `https://open.spotify.com/intl-pt/episode/${id}?si=a1b2c3d4e5f64a7b`,
  (id: string) => `open.spotify.com/embed/episode/${id}/`,
  (id: string) => `spotify:episode:${id}`,
];

test('every form of link gives its episode', () => {
  const ids = fc.stringMatching(/^[A-Za-z0-9]{22}$/);
  const property = fc.property(ids, fc.constantFrom(...forms), (id, form) => {
    expect(spotifyEpisodeId(form(id))).toBe(id);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  undefined,
  '',
  'to be recorded',
  `https://open.spotify.com/show/${episode}`,
  `https://open.spotify.com/episode/${episode}x`,
  `https://open.spotify.com.audio.example/episode/${episode}`,
  'https://youtu.be/Qm0ra-Lab01',
])('%s names no episode', (link) => {
  expect(spotifyEpisodeId(link)).toBeUndefined();
});
