import { sample } from '../kit';
import { html, picture, richText } from '../sample-values';

export const services = sample('cardContainer', {
  topHeading: 'Services',
  title: 'More than what is in the drum',
  description: html('Every ingredient comes with the laboratory that developed it.'),
  cards: [
    sample('card', {
      title: 'Formulation support',
      description: html(
        'A chemist reviews your base and suggests where an ingredient fits, and at what level.',
      ),
      images: [picture('droplets-sage-11')],
      buttonLabel: 'Ask a chemist',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Stability testing',
      description: html(
        'Twelve weeks at 5, 25 and 45 °C, with viscosity and pH read every fortnight.',
      ),
      images: [picture('lattice-clay-12')],
      buttonLabel: 'See the protocol',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Regulatory dossiers',
      description: html(
        'Safety data, origin and allergen statements for each market that you sell in.',
      ),
      images: [picture('contours-lagoon-13')],
      buttonLabel: 'Find a document',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Pilot batches',
      description: html('From 2 to 200 kg, made on the same type of vessel as the full order.'),
      images: [picture('leaves-amber-14')],
      buttonLabel: 'Plan a batch',
      buttonLink: '/en',
    }),
  ],
});

export const markets = sample('cardContainer', {
  topHeading: 'Markets',
  title: 'Three industries, one standard of proof',
  cards: [
    sample('card', {
      title: 'Personal care',
      description: html('Emulsifiers, emollients and actives for skin, hair and sun care.'),
      images: [picture('droplets-lagoon-15')],
      icon: picture('droplets-sage-15'),
      buttonLabel: 'Explore',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Life sciences',
      description: html('Excipients for tablets, syrups and creams, to pharmacopoeia grade.'),
      images: [picture('lattice-amber-16')],
      icon: picture('lattice-clay-16'),
      buttonLabel: 'Explore',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Home care',
      description: html('Surfactants and builders that clean in cold water and break down after.'),
      images: [picture('leaves-forest-17')],
      icon: picture('leaves-sage-17'),
      buttonLabel: 'Explore',
      buttonLink: '/en',
    }),
  ],
});

export const research = sample('cardContainer', {
  topHeading: 'Research',
  title: 'What we are working on',
  description: html('Three lines of research, each begun by a question from a customer.'),
  cards: [
    sample('card', {
      title: 'Cold processing',
      description: html(
        'Emulsions that form at room temperature, and save the hours spent heating and cooling.',
      ),
      images: [picture('droplets-amber-18-tall')],
      buttonLabel: 'How it works',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Controlled release',
      description: html('Lipid carriers that hold an active until it reaches the skin.'),
      images: [picture('lattice-forest-19-tall')],
      buttonLabel: 'Read the results',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Upcycled oils',
      description: html('Emollients pressed from the seeds that juice makers throw away.'),
      images: [picture('leaves-sage-20-tall')],
      buttonLabel: 'Meet the growers',
      buttonLink: '/en',
    }),
  ],
});

export const articles = sample('cardContainer', {
  topHeading: 'Journal',
  title: 'Notes from the bench',
  buttonLabel: 'All articles',
  buttonLink: '/en',
  cards: [
    sample('card', {
      title: 'Why an emulsion splits in its third week',
      description: html(
        'Ostwald ripening is slow and easy to miss. Two measurements on day one will predict it.',
      ),
      images: [picture('droplets-forest-21')],
      labels: ['Formulation'],
      date: '2026-03-12',
      buttonLabel: 'Read the article',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'Preserving at pH 6 and above',
      description: html('Organic acids lose their strength as pH rises. These blends do not.'),
      images: [picture('lattice-lagoon-22')],
      labels: ['Microbiology'],
      date: '2026-02-24',
      buttonLabel: 'Read the article',
      buttonLink: '/en',
    }),
    sample('card', {
      title: 'A harvest, followed from tree to drum',
      description: html('Nine days with the cooperative that supplies our cupuaçu butter.'),
      images: [picture('leaves-clay-23')],
      labels: ['Sourcing'],
      date: '2026-01-30',
      buttonLabel: 'Read the article',
      buttonLink: '/en',
    }),
  ],
});

export const checks = sample('richTextContainer', {
  title: 'Nine checks before a lot leaves',
  items: [
    sample('textBlock', {
      richText: richText('The same sequence applies to a 5 kg sample and to a full tanker.'),
    }),
  ],
  cards: [
    sample('card', {
      title: 'Supplier audit',
      description: html(
        'We visit each source before the first order, and every second year after.',
      ),
    }),
    sample('card', {
      title: 'Identity',
      description: html('An infrared spectrum of each raw material is matched to its reference.'),
    }),
    sample('card', {
      title: 'Purity',
      description: html('Chromatography measures the main component and its known by-products.'),
    }),
    sample('card', {
      title: 'Process control',
      description: html('Temperature, pressure and pH are logged through the whole reaction.'),
    }),
    sample('card', {
      title: 'Microbiology',
      description: html('Bacteria, yeasts and moulds are counted before anything is packed.'),
    }),
    sample('card', {
      title: 'Trace metals',
      description: html('Lead, arsenic, cadmium and mercury are read in parts per billion.'),
    }),
    sample('card', {
      title: 'Colour and odour',
      description: html('Each lot is compared with the last three that were approved.'),
    }),
    sample('card', {
      title: 'Retained sample',
      description: html('A sealed sample stays with us for a year past the expiry date.'),
    }),
    sample('card', {
      title: 'Release',
      description: html('A second analyst checks the record and signs the certificate.'),
    }),
  ],
});
