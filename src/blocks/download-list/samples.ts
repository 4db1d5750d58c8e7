import { sample, type CardEntry } from '../kit';
import { html, pdf, picture, richText } from '../sample-values';

function download(title: string, description: string, year?: number): CardEntry {
  return sample('card', { title, description: html(description), file: pdf(title), year });
}

export const textReports = sample('richTextContainer', {
  title: 'The figures behind the claims',
  items: [
    sample('textBlock', {
      topHeading: 'Climate',
      title: 'Greenhouse gas inventory',
      richText: richText('Scopes 1, 2 and 3 for the Campinas plant, with the method.'),
      images: [picture('contours-forest-9-tall')],
      files: [pdf('Greenhouse gas inventory')],
    }),
    sample('textBlock', {
      topHeading: 'Sourcing',
      title: 'Harvest report',
      richText: richText('What we bought from each cooperative, and at what price.'),
      images: [picture('leaves-amber-9-tall')],
      files: [pdf('Harvest report'), pdf('Price tables')],
    }),
  ],
});

export const brochures = sample('cardContainer', {
  topHeading: 'Guides',
  title: 'For the shelf above your bench',
  cards: [
    download('Choosing an emulsifier', 'HLB, charge and process temperature on one page.'),
    download('Preservatives by pH', 'Which system works where, and what weakens it.'),
    download('Hydrating gums', 'Three ways to avoid lumps, from beaker to tank.'),
  ],
});

export const dossiers = sample('cardContainer', {
  topHeading: 'For customers',
  title: 'Certificates and statements',
  description: html('Sign in to download them.'),
  cards: ['Halal certificate', 'Statement on animal testing', 'General terms of sale'].map((name) =>
    sample('document', { name }),
  ),
});

export const yearly = sample('cardContainer', {
  topHeading: 'Reports',
  title: 'Every year since we began to measure',
  cards: Array.from({ length: 12 }, (_, index) =>
    download(
      `Sustainability report ${2025 - index}`,
      'Water, energy, waste and sourcing.',
      2025 - index,
    ),
  ),
});

export const certificates = sample('cardContainer', {
  topHeading: 'Certifications',
  title: 'Audited by others',
  cards: [
    download('ISO 9001', 'Quality management, for development, production and sales.'),
    download('ISO 14001', 'Environmental management of the Campinas plant.'),
    sample('card', { title: 'ISO 45001', description: html('The audit is booked.') }),
    download('Good manufacturing practice', 'For cosmetic ingredients and excipients.'),
  ],
});
