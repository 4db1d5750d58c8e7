import { sample } from '../kit';
import { html, picture, richText } from '../sample-values';

export const contact = sample('richTextContainer', {
  title: 'Tell us what you are making',
  items: [
    sample('textBlock', {
      title: 'Sales',
      richText: richText('Prices, lead times and the distributor nearest to you.'),
      buttonLabel: 'Write to sales',
      buttonLink: '/en',
    }),
    sample('textBlock', {
      title: 'Laboratory',
      richText: richText('Use levels, compatibilities and formulas that will not behave.'),
      buttonLabel: 'Ask a chemist',
      buttonLink: '/en',
    }),
  ],
});

export const press = sample('cardContainer', {
  topHeading: 'Press',
  title: 'Writing about Quimora?',
  description: html('We arrange interviews with our chemists and visits to the plant in Campinas.'),
  buttonLabel: 'Write to the press office',
  buttonLink: 'mailto:imprensa@quimora.example',
  cards: [sample('card', { images: [picture('chromatogram-clay-8')] })],
});

export const careers = sample('cardContainer', {
  topHeading: 'Careers',
  title: 'Work where the bench has the last word',
  description: html('Chemists, operators and analysts join us all year round.'),
  buttonLabel: 'See the open positions',
  buttonLink: '/en',
  cards: [sample('card', { images: [picture('glassware-amber-8')] })],
  visibleLocales: ['pt-BR', 'es', 'en'],
});

export const help = sample('baseComponent', {
  title: 'Not sure which grade to use?',
  subtitle: 'Describe your formula, and a chemist answers within 48 hours.',
  buttonLabel: 'Talk to us',
});

export const catalogue = sample('baseComponent', {
  title: 'The whole range in one file',
  subtitle: 'Every ingredient with its code and INCI name. For signed-in customers.',
  image: picture('leaves-sage-8-tall'),
  catalog: sample('document', { name: 'Ingredient catalogue', type: 'catalogue' }),
});

export const denied = sample('baseComponent', {
  title: 'This area is for customers',
  subtitle: 'You are signed in with an account that cannot open it.',
  image: picture('lattice-sage-8'),
  externalLinks: [
    sample('navigationItem', { name: 'Customer support', url: 'mailto:suporte@quimora.example' }),
    sample('navigationItem', { name: 'Sales', url: 'mailto:vendas@quimora.example' }),
  ],
});
