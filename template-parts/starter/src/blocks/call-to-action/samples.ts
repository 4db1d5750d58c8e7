import { sample } from '../kit';

export const example = sample('callToAction', {
  title: 'Ask for the next step',
  summary: 'Say what happens when a visitor takes it.',
});
