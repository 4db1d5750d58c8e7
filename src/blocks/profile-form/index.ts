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
        ['Segmentos relevantes', 'Marque os mercados para os quais você formula.'],
        ['Assuntos de interesse', 'Escolha os assuntos e ponha os principais no topo.'],
        ['Formatos de conteúdo', 'Como você prefere se atualizar?'],
        ['Forma de contato preferida', 'Como a nossa equipe pode falar com você?'],
      ),
    },
    'My Account Form': {
      id: 'my-account-form',
      label: 'My Account',
      fields: ['forms'],
      options: { page: 'myAccount' },
      sampleData: { user: sampleUser },
      sample: formsSample(
        ['Dados pessoais', 'As amostras são enviadas para este endereço.'],
        ['Dados de login', 'O e-mail identifica a sua conta.'],
        ['Preferências', 'Elas orientam as recomendações da sua página inicial.'],
        ['Privacidade e segurança', 'Os seus direitos segundo a LGPD.'],
      ),
    },
  },
});
