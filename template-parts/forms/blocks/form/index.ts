import { defineBlock, sample } from '../kit';
import { View } from './view';

export const form = defineBlock({
  type: 'webForm',
  view: View,
  variants: {
    default: {
      id: 'form',
      label: 'Form',
      fields: ['name', 'title', 'intro', 'questions', 'submitLabel', 'successText'],
      sample: sample('webForm', {
        name: 'Contact',
        title: 'Write to us',
        intro: 'We answer within two working days.',
        questions: [
          sample('webFormField', { label: 'Name', kind: 'Name', required: true }),
          sample('webFormField', { label: 'Email', kind: 'Email', required: true }),
          sample('webFormField', { label: 'Message', kind: 'Long text', required: true }),
        ],
      }),
    },
  },
});
