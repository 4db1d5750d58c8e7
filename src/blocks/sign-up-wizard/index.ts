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
        goBackButton: 'Já tenho conta',
        forms: [
          sample('form', {
            title: 'Dados pessoais',
            description: html('Em dois minutos você tem acesso a fichas técnicas e amostras.'),
            images: [picture('leaves-forest-24-tall')],
          }),
          sample('form', { title: 'Endereço corporativo' }),
          sample('form', { title: 'Dados de login' }),
        ],
      }),
    },
  },
});
