import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embedUrl, watchUrl, youTubeId } from './youtube';

const runs = { seed: 1, numRuns: 300 };
const ids = fc.stringMatching(/^[\w-]{11}$/);

const forms = [
  (id: string) => id,
  (id: string) => ` ${id}\n`,
  (id: string) => `https://www.youtube.com/watch?feature=shared&v=${id}&t=42s`,
  (id: string) => `http://m.youtube.com/watch?v=${id}#comments`,
  (id: string) => `youtube.com/watch?v=${id}`,
  (id: string) => `https://youtu.be/${id}?si=Zx81-aaaaaa`,
  (id: string) => `HTTPS://YOUTU.BE/${id}`,
  (id: string) => `https://youtube.com/shorts/${id}?feature=share`,
  (id: string) => `https://www.youtube.com/live/${id}/`,
  (id: string) => `//www.youtube.com/embed/${id}`,
  watchUrl,
  embedUrl,
];

test('every form of link gives its id', () => {
  const property = fc.property(ids, fc.constantFrom(...forms), (id, form) => {
    expect(youTubeId(form(id))).toBe(id);
  });
  fc.assert(property, runs);
});

test('any text gives a well-formed id or nothing', () => {
  const texts = fc.tuple(fc.constantFrom(...forms), fc.oneof(fc.string(), fc.webUrl()));
  const property = fc.property(texts, ([form, text]) => {
    expect(youTubeId(form(text)) ?? 'no-video-id').toMatch(/^[\w-]{11}$/);
  });
  fc.assert(property, runs);
});

test.each([
  undefined,
  '',
  'to be filmed',
  'https://videos.example/watch?v=Qm0ra-Lab01',
  'https://youtube.com.videos.example/watch?v=Qm0ra-Lab01',
  'https://youtube.com@videos.example/watch?v=Qm0ra-Lab01',
  'https://www.youtube.com/watch?v=short',
  'https://www.youtube.com/watch?v=Qm0ra-Lab01x',
  'https://www.youtube.com/@quimora_lab',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  'javascript:Qm0ra-Lab01',
])('%s names no video', (link) => {
  expect(youTubeId(link)).toBeUndefined();
});
