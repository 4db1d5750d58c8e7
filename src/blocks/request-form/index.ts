import { sampleProductsOf } from '../../features/requests/sample-product';
import { defineBlock, sample } from '../kit';
import { html, richText, sampleProducts } from '../sample-values';
import { RequestForm } from './request-form';

const sampleData = { products: sampleProductsOf(sampleProducts) };

function described(description: string) {
  const disclaimer = richText('We use your details only to answer this request.');
  return sample('formContainer', {
    forms: [sample('form', { description: html(description), disclaimer })],
  });
}

export const requestForm = defineBlock({
  type: 'formContainer',
  view: RequestForm,
  variants: {
    'Sample request form': {
      id: 'product-sample-form',
      label: 'Sample request in three steps',
      fields: ['forms'],
      options: { wish: 'sample' },
      sample: described('It leaves our laboratory in two working days, with its certificate.'),
      sampleData,
    },
    'Specialist request form': {
      id: 'product-specialist-form',
      label: 'Question to a specialist in three steps',
      fields: ['forms'],
      options: { wish: 'specialist' },
      sample: described('A chemist who has worked with the ingredient will answer you.'),
      sampleData,
    },
  },
});
