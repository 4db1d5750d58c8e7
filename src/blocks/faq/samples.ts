import { sample } from '../kit';
import { html } from '../sample-values';

const answers = {
  'How do I request a sample?':
    'Choose up to three units of each product. Samples leave within <strong>two working days</strong>.',
  'What is the minimum order?': 'One closed pack: 1 kg for actives and 20 kg for everything else.',
  'Does a sample come with a certificate?':
    'Yes. Every sample carries the certificate of analysis of its lot.',
  'Is your cupuaçu butter refined?':
    'It is filtered and deodorised with steam, and meets no solvent on the way.',
  'Which preservatives work above pH 6?':
    'Phenoxyethanol and Caprylyl Glycol do. Sodium Benzoate needs a pH of 5 or less.',
  'Do you test on animals?': 'No. Safety is assessed with in vitro methods and existing data.',
  'How long can a sample be kept?': 'Until the retest date on its label, if it is stored closed.',
  'Can you match an ingredient that I already use?':
    'Often. Send its INCI name and specification, and we compare both in your formula.',
  'Where do I find a safety data sheet?': 'With the product, in Portuguese, Spanish and English.',
  'Do you deliver outside Brazil?': 'To twenty-two countries, directly or through distributors.',
  'Will you tell me of a change in a specification?': 'In writing, at least six months before.',
  'May I audit the plant?': 'Yes. Ask a month ahead, and allow one day for the visit.',
};

export const faq = sample('cardContainer', {
  topHeading: 'Help',
  title: 'What formulators ask us',
  description: html('Samples, documents and delivery, answered by the people who handle them.'),
  buttonLabel: 'See all questions',
  buttonLink: '/en',
  cards: Object.entries(answers).map(([title, answer]) =>
    sample('card', { title, description: html(answer) }),
  ),
});
