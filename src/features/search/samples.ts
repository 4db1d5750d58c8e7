import type { Term } from './facets';

/** The markets that the gallery's filters offer. */
export const sampleMarkets: Term[] = [
  { kind: 'businessUnit', key: 'personal-care', name: 'Personal Care' },
  { kind: 'businessUnit', key: 'life-sciences', name: 'Life Sciences' },
  { kind: 'businessUnit', key: 'home-care', name: 'Home Care' },
  { kind: 'segment', key: 'skin-care', name: 'Skin care', parentKey: 'personal-care' },
  { kind: 'segment', key: 'hair-care', name: 'Hair care', parentKey: 'personal-care' },
  { kind: 'subsegment', key: 'shampoos', name: 'Shampoos', parentKey: 'hair-care' },
];
