import { sitePath, type PageName } from '../../../src/features/site-paths';
import { backdrop, feature, form, formBlock, page, prose, t, type DemoEntry } from '../writing';
import { inEachLanguage, type Translated } from '../writing/text';

/** The slugs that the code links to. */
export function slugOf(name: PageName): Translated {
  return inEachLanguage((locale) => sitePath(name, locale).replace(/.*\//, ''));
}

function accountPage(
  name: PageName,
  title: Translated,
  summary: Translated,
  block: DemoEntry<'formContainer'> | DemoEntry<'baseComponent'>,
): DemoEntry<'page'> {
  const fields = { slug: slugOf(name), title, seoTitle: title, seoDescription: summary };
  return page(`account-${name}`, { ...fields, blocks: [block] });
}

const backToLogin = t('Voltar ao login', 'Volver al inicio de sesión', 'Back to login');

const loginSummary = t(
  'Fichas técnicas, amostras, webinars e favoritos em um só lugar.',
  'Fichas técnicas, muestras, webinars y favoritos en un solo lugar.',
  'Data sheets, samples, webinars and favorites, all in one place.',
);

export const login = accountPage(
  'login',
  t('Entrar', 'Iniciar sesión', 'Log in'),
  loginSummary,
  formBlock('login-block', {
    variant: 'Two Columns Form and Image',
    forms: [
      form('login-form', {
        title: t(
          'Entre na área do cliente',
          'Entre al área del cliente',
          'Enter the customer area',
        ),
        description: loginSummary,
        images: [backdrop('droplets-forest-21-tall')],
      }),
    ],
  }),
);

const signUpSummary = t(
  'Em dois minutos você tem acesso a fichas técnicas, webinars e pedidos de amostra.',
  'En dos minutos tendrá acceso a fichas técnicas, webinars y solicitudes de muestras.',
  'In two minutes you will have access to data sheets, webinars and sample requests.',
);

export const signUp = accountPage(
  'signUp',
  t('Cadastro', 'Registro', 'Sign up'),
  signUpSummary,
  formBlock('sign-up-block', {
    variant: 'Registration Form',
    goBackButton: t('Já tenho conta', 'Ya tengo una cuenta', 'I already have an account'),
    forms: [
      form('sign-up-person', {
        title: t('Dados pessoais', 'Datos personales', 'Personal data'),
        description: signUpSummary,
        images: [backdrop('leaves-forest-24-tall')],
      }),
      form('sign-up-address', {
        title: t('Endereço corporativo', 'Dirección corporativa', 'Corporate address'),
      }),
      form('sign-up-login', {
        title: t('Dados de login', 'Datos de acceso', 'Login data'),
        disclaimer: prose(
          t(
            'Usamos seus dados para manter a conta e enviar o que você pedir. Você pode baixá-los ou apagá-los em Minha conta.',
            'Usamos sus datos para mantener la cuenta y enviarle lo que pida. Puede descargarlos o borrarlos en Mi cuenta.',
            'We use your data to keep the account and send what you ask for. You can download or erase it in My Account.',
          ),
        ),
      }),
    ],
  }),
);

const confirmation = t('Confirmação de e-mail', 'Confirmación de correo', 'Email confirmation');

export const confirmEmail = accountPage(
  'confirmEmail',
  confirmation,
  t(
    'Ative a sua conta na Quimora.',
    'Active su cuenta en Quimora.',
    'Activate your Quimora account.',
  ),
  feature('email-confirmation-block', { variant: 'email confirmation', title: confirmation }),
);

const changeTitle = t('Alterar senha', 'Cambiar la contraseña', 'Change Password');
const changeSummary = t(
  'Esqueceu a senha ou quer trocá-la? Leva um minuto.',
  '¿Olvidó su contraseña o quiere cambiarla? Toma un minuto.',
  'Forgot your password, or want another? It takes a minute.',
);

export const changePassword = accountPage(
  'changePassword',
  changeTitle,
  changeSummary,
  formBlock('change-password-block', {
    variant: 'Change Password Form',
    goBackButton: t('Voltar', 'Volver', 'Back'),
    forms: [
      form('change-password-form', {
        title: changeTitle,
        description: changeSummary,
        images: [backdrop('contours-lagoon-22-tall')],
      }),
    ],
  }),
);

const newSummary = t(
  'Confirme seu e-mail e escolha uma senha que você não usa em outro lugar.',
  'Confirme su correo y elija una contraseña que no use en otro lugar.',
  'Confirm your email, and choose a password that you use nowhere else.',
);

export const newPassword = accountPage(
  'newPassword',
  t('Nova senha', 'Contraseña nueva', 'New password'),
  newSummary,
  formBlock('new-password-block', {
    variant: 'New Password Form',
    goBackButton: backToLogin,
    forms: [
      form('new-password-form', {
        title: t('Alterar Senha', 'Cambiar la contraseña', 'Change Password'),
        description: newSummary,
        images: [backdrop('lattice-forest-23-tall')],
      }),
    ],
  }),
);
