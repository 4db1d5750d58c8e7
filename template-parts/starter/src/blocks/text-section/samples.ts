import { richDocument } from 'monomer/blocks';
import { sample } from '../kit';

export const example = sample('textSection', {
  title: 'A title for this section',
  text: {
    json: richDocument(
      'Tell one part of your story here, in a paragraph or two. A picture may stand beside it.',
    ),
    entries: {},
    assets: {},
  },
});
