import { form, formBlock, t, userPage } from '../writing';
import { slugOf } from './public-pages';

export const firstAccess = userPage('user-first-access', {
  slug: slugOf('firstAccess'),
  title: t('Primeiro acesso', 'Primer acceso', 'First access'),
  showSidebar: false,
  blocks: [
    formBlock('first-access-block', {
      variant: 'First Access Form',
      forms: [
        form('first-access-segments', {
          title: t('Segmentos relevantes', 'Segmentos relevantes', 'Relevant segments'),
          description: t(
            'Marque os mercados para os quais você formula. Recomendamos ingredientes a partir deles.',
            'Marque los mercados para los que formula. Le recomendamos ingredientes a partir de ellos.',
            'Check the markets that you formulate for. We recommend ingredients from them.',
          ),
        }),
        form('first-access-subjects', {
          title: t('Assuntos de interesse', 'Temas de interés', 'Subjects of interest'),
          description: t(
            'Escolha os assuntos e ponha os mais importantes no topo.',
            'Elija los temas y ponga arriba los más importantes.',
            'Choose your subjects, and put the most important at the top.',
          ),
        }),
        form('first-access-formats', {
          title: t('Formatos de conteúdo', 'Formatos de contenido', 'Content formats'),
          description: t(
            'Como você prefere se atualizar?',
            '¿Cómo prefiere mantenerse al día?',
            'How do you like to keep up?',
          ),
        }),
        form('first-access-contact', {
          title: t(
            'Forma de contato preferida',
            'Forma de contacto preferida',
            'Preferred contact method',
          ),
          description: t(
            'Você pode mudar qualquer resposta depois, em Minha conta.',
            'Puede cambiar cualquier respuesta después, en Mi cuenta.',
            'You can change any answer later, in My Account.',
          ),
        }),
      ],
    }),
  ],
});

export const myAccount = userPage('user-my-account', {
  slug: slugOf('myAccount'),
  title: t('Minha conta', 'Mi cuenta', 'My Account'),
  showSidebar: true,
  blocks: [
    formBlock('my-account-block', {
      variant: 'My Account Form',
      forms: [
        form('my-account-person', {
          title: t('Dados pessoais', 'Datos personales', 'Personal data'),
          description: t(
            'As amostras são enviadas para este endereço.',
            'Las muestras se envían a esta dirección.',
            'Samples are sent to this address.',
          ),
        }),
        form('my-account-login', {
          title: t('Dados de login', 'Datos de acceso', 'Login data'),
          description: t(
            'O e-mail identifica a sua conta.',
            'El correo identifica su cuenta.',
            'Your email identifies your account.',
          ),
        }),
        form('my-account-preferences', {
          title: t('Preferências', 'Preferencias', 'Preferences'),
          description: t(
            'Elas orientam as recomendações da sua página inicial.',
            'Orientan las recomendaciones de su página de inicio.',
            'They guide the recommendations on your home page.',
          ),
        }),
        form('my-account-privacy', {
          title: t('Privacidade e segurança', 'Privacidad y seguridad', 'Privacy and security'),
          description: t(
            'Os seus direitos segundo a Lei Geral de Proteção de Dados.',
            'Sus derechos según la ley brasileña de protección de datos.',
            'Your rights under Brazil’s data protection law.',
          ),
        }),
      ],
    }),
  ],
});
