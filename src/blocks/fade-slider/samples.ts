import { sample } from '../kit';
import { html, picture, richText } from '../sample-values';

export const values = sample('cardSlider', {
  title: 'The way we do chemistry',
  cards: [
    sample('card', {
      title: 'A claim needs a measurement',
      description: html(
        'We publish the method beside every result, so that your laboratory can repeat it.',
      ),
      images: [picture('lattice-forest-61')],
      navTitle: 'What we believe',
      label: 'Evidence',
    }),
    sample('card', {
      title: 'We say when it will not work',
      description: html(
        'If another supplier’s ingredient suits your formula better, our chemists will tell you.',
      ),
      images: [picture('contours-clay-62')],
      navTitle: 'What we believe',
      label: 'Candour',
    }),
    sample('card', {
      title: 'Anyone may stop a batch',
      description: html(
        'An operator who has a doubt halts the line, and needs nobody’s permission.',
      ),
      images: [picture('droplets-amber-63')],
      navTitle: 'How we work',
      label: 'Safety',
    }),
    sample('card', {
      title: 'Contracts that outlast a harvest',
      description: html(
        'Growers get a price and a volume three years ahead, so that they can plant for it.',
      ),
      images: [picture('leaves-sage-64')],
      navTitle: 'How we work',
      label: 'Partnership',
    }),
  ],
});

export const commitments = sample('cardSlider', {
  title: 'Our commitments',
  cards: [
    sample('card', {
      title: 'Water that goes round again',
      description: html(
        'Cooling and rinsing water is treated on site and used again. A tonne of product now takes <strong>half the water</strong> that it did in 2015.',
      ),
      images: [picture('droplets-lagoon-65')],
      buttonLabel: 'Read the report',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Forests worth more standing',
      description: html(
        'We buy seeds and fruit, never timber, from cooperatives that harvest in native forest.',
      ),
      images: [picture('leaves-forest-66')],
    }),
    sample('card', {
      title: 'Steam from sugar cane',
      description: html('Our boilers burn bagasse from mills nearby, in place of natural gas.'),
      images: [picture('contours-amber-67')],
    }),
  ],
});

export const history = sample('cardSlider', {
  title: 'Our history, by decade',
  cards: [
    sample('card', {
      title: 'One reactor in Campinas',
      description: html(
        'Two chemists rent a shed and make the first lot of an emulsifier that we still sell.',
      ),
      images: [picture('contours-clay-68')],
      year: 1990,
    }),
    sample('card', {
      title: 'A laboratory for customers',
      description: html(
        'The application laboratory opens, and formulas start to ship with the samples.',
      ),
      images: [picture('droplets-sage-69')],
      year: 2000,
    }),
    sample('card', {
      title: 'Across the continent',
      description: html(
        'Offices in Bogotá and Mexico City, and a plant for pharmaceutical excipients.',
      ),
      images: [picture('lattice-lagoon-70')],
      year: 2010,
    }),
    sample('card', {
      title: 'Carbon from plants',
      description: html('Most of what we make now starts from a renewable raw material.'),
      images: [picture('leaves-forest-71')],
      year: 2020,
    }),
  ],
});

export const micrographs = sample('richTextContainer', {
  title: 'Under the microscope',
  items: [
    sample('textBlock', { richText: richText('What our analysts look at on an ordinary day.') }),
  ],
  cards: [
    sample('card', {
      title: 'An emulsion at 400×',
      description: html('Droplets of even size are the first sign that a cream will last.'),
      images: [picture('droplets-amber-72')],
    }),
    sample('card', {
      title: 'A crystal lattice',
      description: html('The way an excipient packs decides how a tablet breaks up.'),
      images: [picture('lattice-lagoon-73')],
    }),
    sample('card', {
      title: 'Leaf veins',
      description: html('Extracts are assayed leaf by leaf before a harvest is bought.'),
      images: [picture('leaves-sage-74')],
    }),
  ],
});
