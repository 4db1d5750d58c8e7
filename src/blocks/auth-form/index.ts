import { defineBlock, sample } from '../kit';
import { html, picture } from '../sample-values';
import { AuthForm, EmailConfirmation } from './views';

const fields = ['forms', 'goBackButton'] as const;
const sampleData = { isSample: true } as const;

function formSample(title: string, text: string, image: Parameters<typeof picture>[0]) {
  const form = sample('form', { title, description: html(text), images: [picture(image)] });
  return sample('formContainer', { goBackButton: 'Back', forms: [form] });
}

const authForm = defineBlock({
  type: 'formContainer',
  view: AuthForm,
  variants: {
    'Two Columns Form and Image': {
      id: 'login-form',
      label: 'Login',
      fields,
      options: { page: 'login' },
      sampleData,
      sample: formSample(
        'Enter the customer area',
        'Data sheets, samples and favorites, all in one place.',
        'droplets-forest-21-tall',
      ),
    },
    'Change Password Form': {
      id: 'change-password-form',
      label: 'Forgotten or changed password',
      fields,
      options: { page: 'changePassword' },
      sampleData,
      sample: formSample(
        'Change Password',
        'Forgot your password, or want another? It takes a minute.',
        'contours-lagoon-22-tall',
      ),
    },
    'New Password Form': {
      id: 'new-password-form',
      label: 'New password, from a mailed link',
      fields,
      options: { page: 'newPassword' },
      sampleData,
      sample: formSample(
        'Choose a new password',
        'Confirm your email, and pick one that you use nowhere else.',
        'lattice-forest-23-tall',
      ),
    },
  },
});

const emailConfirmation = defineBlock({
  type: 'baseComponent',
  view: EmailConfirmation,
  variants: {
    'email confirmation': {
      id: 'email-confirmation',
      label: 'E-mail confirmation',
      fields: ['title'],
      sampleData,
      sample: sample('baseComponent', { title: 'Email confirmation' }),
    },
  },
});

export const authFormBlocks = [authForm, emailConfirmation] as const;
