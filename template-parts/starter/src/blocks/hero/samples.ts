import { sample } from '../kit';

export const example = sample('hero', {
  title: 'A headline that says what you do',
  summary: 'One or two sentences that say who it is for, and why it matters to them.',
});
