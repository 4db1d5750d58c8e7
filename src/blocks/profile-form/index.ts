import { sampleUser } from '../../features/auth/sample-user';
import { defineBlock, sample } from '../kit';
import { html } from '../sample-values';
import { ProfileForm } from './views';

function formsSample(...parts: [title: string, description: string][]) {
  const forms = parts.map(([title, text]) => sample('form', { title, description: html(text) }));
  return sample('formContainer', { forms });
}

export const profileForm = defineBlock({
  type: 'formContainer',
  view: ProfileForm,
  variants: {
    'First Access Form': {
      id: 'first-access-form',
      label: 'Interests, at the first access',
      fields: ['forms'],
      options: { page: 'firstAccess' },
      sampleData: { user: sampleUser },
      sample: formsSample(
        ['Relevant segments', 'Check the markets that you formulate for.'],
        ['Subjects of interest', 'Choose your subjects, and put the main ones first.'],
        ['Content formats', 'How do you like to keep up?'],
        ['Preferred contact method', 'How may our team reach you?'],
      ),
    },
    'My Account Form': {
      id: 'my-account-form',
      label: 'My Account',
      fields: ['forms'],
      options: { page: 'myAccount' },
      sampleData: { user: sampleUser },
      sample: formsSample(
        ['Personal data', 'Samples are sent to this address.'],
        ['Login data', 'Your email identifies your account.'],
        ['Preferences', 'They guide the recommendations on your home page.'],
        ['Privacy and security', 'Your rights under Brazil’s data protection law.'],
      ),
    },
  },
});
