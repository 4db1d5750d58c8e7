import { expect, test } from 'vitest';
import { sampleUser } from '../../features/auth/sample-user';
import { matchingLabels, personalSearches, standardSearches } from './interests';

const terms = [
  { kind: 'segment', key: 'skin', interests: ['Skin_Care'] },
  { kind: 'segment', key: 'hair', interests: ['Hair_Care'] },
  { kind: 'segment', key: 'laundry', interests: ['Laundry'] },
  { kind: 'subsegment', key: 'sun', interests: ['Sun_Care'] },
  { kind: 'label', key: 'face', interests: ['Make_up', 'Skin_Care'] },
  { kind: 'label', key: 'green', interests: ['Sustainability'] },
  { kind: 'label', key: 'fairs', interests: ['Next events', ''] },
];

test('each interest asks for 5 products, and the default for 3 of hair care and of skin care', () => {
  expect(personalSearches(sampleUser, terms)).toEqual([
    { selection: { segment: ['skin'] }, length: 5 },
    { selection: { segment: ['hair'] }, length: 5 },
    { selection: { subsegment: ['sun'] }, length: 5 },
  ]);
  expect(standardSearches(terms)).toEqual([
    { selection: { segment: ['hair'] }, length: 3 },
    { selection: { segment: ['skin'] }, length: 3 },
  ]);
});

test('a label matches by any flag or subject', () => {
  expect(matchingLabels(sampleUser, terms)).toEqual(['face', 'green']);
});
