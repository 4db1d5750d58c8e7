import { sample } from '../kit';
import { html, picture, richText } from '../sample-values';

export const laboratories = sample('richTextContainer', {
  title: 'Six laboratories, open to customers',
  items: [
    sample('textBlock', {
      richText: richText(
        'Book a bench and work through a formula with the people who know the ingredient.',
      ),
    }),
  ],
  cards: [
    sample('card', {
      title: 'Synthesis',
      description: html('Glass reactors from 250 ml to 20 litres, for new esters and surfactants.'),
      images: [picture('lattice-forest-31')],
      labels: ['Campinas'],
    }),
    sample('card', {
      title: 'Skin care',
      description: html('Creams, serums and sunscreens, made and measured side by side.'),
      images: [picture('droplets-clay-32')],
      labels: ['Campinas'],
    }),
    sample('card', {
      title: 'Hair care',
      description: html('Combing force, shine and breakage, read on standard tresses.'),
      images: [picture('contours-amber-33')],
      labels: ['Bogotá'],
    }),
    sample('card', {
      title: 'Solid dosage',
      description: html('A rotary press and a dissolution bath for trials of excipients.'),
      images: [picture('lattice-sage-34')],
      labels: ['Campinas'],
    }),
    sample('card', {
      title: 'Cleaning',
      description: html('Washing machines and soiled fabrics, at the hardness of your water.'),
      images: [picture('droplets-lagoon-35')],
      labels: ['Mexico City'],
    }),
    sample('card', {
      title: 'Botanicals',
      description: html('Extraction and assay of oils, butters and leaf extracts.'),
      images: [picture('leaves-forest-36')],
      labels: ['Belém'],
    }),
  ],
});

export const testimonials = sample('cardContainer', {
  topHeading: 'Customers',
  title: 'In their words',
  cards: [
    sample('card', {
      title: 'A lotion rescued in nine days',
      description: html(
        'Our lotion was splitting a month before launch. Their laboratory found the cause, an electrolyte in the fragrance, and sent back a version that held.',
      ),
      images: [picture('droplets-amber-37')],
      author: 'Head of development',
      role: 'Skin care manufacturer, Curitiba',
      rating: 5,
    }),
    sample('card', {
      title: 'Paperwork that arrives first',
      description: html(
        'The certificate reaches us before the truck does, so a lot goes from the dock to production on the same morning.',
      ),
      images: [picture('lattice-lagoon-38')],
      author: 'Quality manager',
      role: 'Generic medicines maker, Medellín',
      rating: 4,
    }),
    sample('card', {
      title: 'The same viscosity, every lot',
      description: html(
        'We used to adjust the salt in each batch of detergent. We have not had to in two years.',
      ),
      images: [picture('contours-sage-39')],
      author: 'Plant chemist',
      role: 'Home care producer, Monterrey',
      rating: 5,
    }),
  ],
});

export const functions = sample('cardContainer', {
  topHeading: 'By function',
  title: 'Start from the job to be done',
  buttonLabel: 'All ingredients',
  buttonLink: '/en',
  cards: [
    sample('card', {
      title: 'Emulsifiers',
      description: html('Hold oil and water together, hot or cold.'),
      icon: picture('droplets-forest-40'),
    }),
    sample('card', {
      title: 'Emollients',
      description: html('Set how a product spreads and what it leaves behind.'),
      icon: picture('contours-amber-41'),
    }),
    sample('card', {
      title: 'Surfactants',
      description: html('Foam and clean, with no sulfates.'),
      icon: picture('droplets-lagoon-42'),
    }),
    sample('card', {
      title: 'Preservatives',
      description: html('Protect a formula from pH 3 to 8.'),
      icon: picture('lattice-forest-43'),
    }),
    sample('card', {
      title: 'Thickeners',
      description: html('Give body, from a fluid serum to a firm gel.'),
      icon: picture('lattice-clay-44'),
    }),
    sample('card', {
      title: 'Actives',
      description: html('Do one measured thing for skin or hair.'),
      icon: picture('leaves-sage-45'),
    }),
  ],
});

export const categories = sample('cardContainer', {
  topHeading: 'Catalogue',
  title: 'Ingredients by application',
  description: html('Each range comes with starting formulas that we have made and tested.'),
  cards: [
    sample('card', {
      title: 'Skin care',
      description: html('Light emulsions, rich butters and the actives that go in them.'),
      images: [picture('droplets-forest-46-tall')],
      icon: picture('droplets-sage-46'),
      buttonLabel: 'See the range',
      buttonLink: '/en#skin-care',
    }),
    sample('card', {
      title: 'Hair care',
      description: html('Conditioning agents and mild bases for every curl pattern.'),
      images: [picture('contours-amber-47-tall')],
      icon: picture('contours-clay-47'),
      buttonLabel: 'See the range',
      buttonLink: '/en#hair-care',
    }),
    sample('card', {
      title: 'Sun care',
      description: html('Solvents and film formers that keep filters evenly spread.'),
      images: [picture('lattice-lagoon-48-tall')],
      icon: picture('lattice-sage-48'),
      buttonLabel: 'See the range',
      buttonLink: '/en#sun-care',
    }),
    sample('card', {
      title: 'Excipients',
      description: html('Binders, coatings and carriers for solid and liquid doses.'),
      images: [picture('lattice-forest-49-tall')],
      icon: picture('lattice-clay-49'),
      buttonLabel: 'See the range',
      buttonLink: '/en#excipients',
    }),
    sample('card', {
      title: 'Laundry',
      description: html('Surfactants and polymers that work at 20 °C.'),
      images: [picture('droplets-lagoon-50-tall')],
      icon: picture('droplets-clay-50'),
      buttonLabel: 'See the range',
      buttonLink: '/en#laundry',
    }),
    sample('card', {
      title: 'Botanicals',
      description: html('Oils and extracts, traceable to the harvest.'),
      images: [picture('leaves-forest-51-tall')],
      icon: picture('leaves-sage-51'),
      buttonLabel: 'See the range',
      buttonLink: '/en#botanicals',
    }),
  ],
});
