import type { ArtworkName } from '../../features/artwork/artwork';
import { cardContainerFields as fields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { html, picture } from '../sample-values';
import { Picker } from './picker';

const rows: [name: string, year: number, title: string, text: string, image: ArtworkName][] = [
  [
    'Emulsifiers',
    1994,
    'Oil and water, kept together',
    'For lotions that stay whole after a summer in a warehouse.',
    'droplets-forest-2',
  ],
  [
    'Emollients',
    2003,
    'The feel of the first second',
    'Esters that spread like a silicone and come from plants.',
    'leaves-sage-5',
  ],
  [
    'Excipients',
    2011,
    'Tablets that leave the press whole',
    'Binders and lubricants of pharmacopoeia grade.',
    'lattice-amber-6',
  ],
  [
    'Preservatives',
    2021,
    'The lowest dose that protects',
    'Blends proved by a challenge test in your own formula.',
    'molecules-forest-7',
  ],
];

const cards = rows.map(([navTitle, year, title, text, image]) =>
  sample('card', { navTitle, year, title, description: html(text), images: [picture(image)] }),
);

export const picker = defineBlock({
  type: 'cardContainer',
  view: Picker,
  variants: {
    'vertical slider': {
      id: 'vertical-slider',
      label: 'A list that changes a picture',
      fields,
      options: { layout: 'list' },
      sample: sample('cardContainer', { title: 'What we make', cards }),
    },
    'picker with title and image': {
      id: 'image-picker',
      label: 'Chips that change a picture',
      fields,
      options: { layout: 'chips', tone: 'mist' },
      sample: sample('cardContainer', { title: 'Choose a family', cards }),
    },
    'Company landmarks by year': {
      id: 'company-landmarks',
      label: 'Landmarks by year',
      fields,
      options: { layout: 'years', tone: 'ink' },
      sample: sample('cardContainer', { title: 'One family at a time', cards }),
    },
  },
});
