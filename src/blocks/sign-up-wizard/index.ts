import { defineBlock, sample } from '../kit';
import { html, picture } from '../sample-values';
import { SignUpWizard } from './sign-up-wizard';

export const signUpWizard = defineBlock({
  type: 'formContainer',
  view: SignUpWizard,
  variants: {
    'Registration Form': {
      id: 'registration-form',
      label: 'Sign-up in three steps',
      fields: ['forms', 'goBackButton'],
      sample: sample('formContainer', {
        goBackButton: 'I already have an account',
        forms: [
          sample('form', {
            title: 'Personal data',
            description: html('In two minutes you will have access to data sheets and samples.'),
            images: [picture('leaves-forest-24-tall')],
          }),
          sample('form', { title: 'Corporate address' }),
          sample('form', { title: 'Login data' }),
        ],
      }),
    },
  },
});
