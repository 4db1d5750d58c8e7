import { sample } from '../kit';
import { html, picture } from '../sample-values';

const emulsions = sample('bannerSlide', {
  topHeading: 'Personal care',
  title: 'Chemistry that stays in phase',
  description: html(
    'Emulsifiers, actives and preservatives, tested in finished formulas before they reach your bench.',
  ),
  image: picture('droplets-forest-1'),
  mobileImage: picture('droplets-forest-1-tall'),
  buttonLabel: 'See our ingredients',
  buttonLink: '/en',
});

const excipients = sample('bannerSlide', {
  topHeading: 'Life sciences',
  title: 'Purity, batch after batch',
  description: html(
    'Excipients made to pharmacopoeia grade, each lot with its certificate of analysis.',
  ),
  image: picture('lattice-lagoon-2'),
  buttonLabel: 'How we test',
  buttonLink: '/en',
});

const botanicals = sample('bannerSlide', {
  topHeading: 'Sourcing',
  title: 'Traceable to the grower',
  description: html(
    'Oils and butters from cooperatives that we visit, with the harvest on every label.',
  ),
  image: picture('leaves-forest-3'),
  buttonLabel: 'Read our commitments',
  buttonLink: '/en',
});

export const big = sample('heroBanner', {
  slideMode: true,
  slides: [emulsions, excipients, botanicals],
});

export const small = sample('heroBanner', {
  slides: [
    sample('bannerSlide', {
      topHeading: 'Research',
      title:
        'A cold-process emulsifier that takes the heating step out of lotions and light creams',
      image: picture('contours-lagoon-4'),
      buttonLabel: 'Read the study',
      buttonLink: '/en',
    }),
  ],
});

export const thin = sample('heroBanner', { slides: [excipients] });

export const split = sample('heroBanner', {
  slides: [
    sample('bannerSlide', {
      topHeading: 'Application laboratory',
      title: 'Bring us the formula that will not behave',
      description: html(
        'Our chemists rebuild it on the bench, find the cause and send back a stable version.',
      ),
      image: picture('droplets-amber-5', 'Oil droplets in an emulsion, magnified'),
      buttonLabel: 'Talk to a chemist',
      buttonLink: '/en',
    }),
  ],
});

export const centred = sample('heroBanner', { slides: [botanicals] });

export const panel = sample('heroBanner', { slides: [botanicals, emulsions, excipients] });

export const backdrop = sample('heroBanner', {
  title: 'Three decades at the bench',
  subtitle: 'From one reactor in Campinas to customers in twenty-two countries.',
  footerText: 'Founded in 1990',
  slides: [sample('bannerSlide', { image: picture('contours-forest-6') })],
});

export const heading = sample('heroBanner', {
  title: 'Quality and compliance',
  subtitle: 'How each lot is tested, documented and released, and whom to ask for the records.',
  footerText: 'ISO 9001 · ISO 14001 · EFfCI GMP',
});

export const welcome = sample('heroBanner', {
  slides: [
    sample('bannerSlide', {
      topHeading: 'Customer area',
      title: 'Hello',
      description: html('Your documents, favorites and samples are here.'),
      image: picture('droplets-lagoon-25'),
    }),
  ],
});

export const lastAccess = sample('heroBanner', {
  title: 'Hello',
  subtitle: 'Pick up where you left off: your favorites and requests are just below.',
});
