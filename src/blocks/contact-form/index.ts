import { sampleProductsOf } from '../../features/requests/sample-product';
import { defineBlock, sample } from '../kit';
import { html, richText, sampleProducts } from '../sample-values';
import { ContactPage } from './contact-page';

export const contactForm = defineBlock({
  type: 'formContainer',
  view: ContactPage,
  variants: {
    'Contact Form': {
      id: 'contact-form',
      label: 'Contact form with categories',
      fields: ['forms', 'goBackButton'],
      sample: sample('formContainer', {
        goBackButton: 'Back',
        forms: [
          sample('form', {
            title: 'Contact us',
            description: html('Choose a subject, and your message goes to those who handle it.'),
            disclaimer: richText('We use your details only to answer this message.'),
          }),
        ],
      }),
      sampleData: {
        products: sampleProductsOf(sampleProducts),
        reportUrl: 'https://ethics.quimora.example/en',
      },
    },
  },
});
