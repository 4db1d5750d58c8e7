// The messages about an account. Their text holds nothing that was typed into a form, so a stranger
// cannot use them to write to someone.
import type { MailReply } from '../contracts/account-passwords';
import { localeOfLanguage, type Language } from '../contracts/account-terms';
import { mailedPages, type MailedPage } from '../contracts/mailed-pages';
import type { PortalServices } from './services';
import type { PortalSql, PortalUser } from './tables';

type Wording = Record<Language, { subject: string; text: string; action: string; note: string }>;

const letters = {
  confirmation: {
    page: 'confirmEmail',
    pt: {
      subject: 'Confirme seu e-mail',
      text: 'Recebemos o seu cadastro. Confirme este endereço para entrar na área do cliente.',
      action: 'Confirmar e-mail',
      note: 'O link vale por 24 horas. Se você não se cadastrou, ignore esta mensagem.',
    },
    es: {
      subject: 'Confirme su correo electrónico',
      text: 'Recibimos su registro. Confirme esta dirección para entrar en el área del cliente.',
      action: 'Confirmar el correo',
      note: 'El enlace es válido por 24 horas. Si usted no se registró, ignore este mensaje.',
    },
    en: {
      subject: 'Confirm your email address',
      text: 'We have received your registration. Confirm this address to enter the customer area.',
      action: 'Confirm my email',
      note: 'The link works for 24 hours. If you did not register, ignore this message.',
    },
  },
  alreadyRegistered: {
    page: 'changePassword',
    pt: {
      subject: 'Você já tem uma conta',
      text: 'Este e-mail já está cadastrado. Use a recuperação de senha, se necessário.',
      action: 'Recuperar a senha',
      note: 'Alguém tentou se cadastrar com este endereço. Nada mudou na sua conta.',
    },
    es: {
      subject: 'Usted ya tiene una cuenta',
      text: 'Este correo ya está registrado. Use la recuperación de contraseña si la necesita.',
      action: 'Recuperar la contraseña',
      note: 'Alguien intentó registrarse con esta dirección. Nada cambió en su cuenta.',
    },
    en: {
      subject: 'You already have an account',
      text: 'This email is already registered. Use password recovery if needed.',
      action: 'Recover my password',
      note: 'Someone tried to register with this address. Nothing in your account has changed.',
    },
  },
  reset: {
    page: 'newPassword',
    pt: {
      subject: 'Redefina sua senha',
      text: 'Recebemos um pedido para redefinir a senha da sua conta.',
      action: 'Escolher uma nova senha',
      note: 'O link vale por 1 hora e funciona uma vez. Se o pedido não foi seu, ignore-o.',
    },
    es: {
      subject: 'Restablezca su contraseña',
      text: 'Recibimos una solicitud para restablecer la contraseña de su cuenta.',
      action: 'Elegir una contraseña nueva',
      note: 'El enlace es válido por 1 hora y funciona una vez. Si usted no lo pidió, ignórelo.',
    },
    en: {
      subject: 'Reset your password',
      text: 'We have received a request to reset the password of your account.',
      action: 'Choose a new password',
      note: 'The link works once, for 1 hour. If you did not ask for it, ignore this message.',
    },
  },
  passwordChanged: {
    page: 'changePassword',
    pt: {
      subject: 'Sua senha foi alterada',
      text: 'A senha da sua conta foi alterada, e as outras sessões foram encerradas.',
      action: 'Não fui eu: recuperar a conta',
      note: 'Se foi você, não é preciso fazer nada.',
    },
    es: {
      subject: 'Su contraseña cambió',
      text: 'La contraseña de su cuenta cambió y se cerraron las demás sesiones.',
      action: 'No fui yo: recuperar la cuenta',
      note: 'Si fue usted, no necesita hacer nada.',
    },
    en: {
      subject: 'Your password was changed',
      text: 'The password of your account was changed, and its other sessions were ended.',
      action: 'It was not me: recover my account',
      note: 'If it was you, there is nothing to do.',
    },
  },
  confirmationWithPassword: {
    page: 'newPassword',
    pt: {
      subject: 'Confirme seu e-mail e escolha a senha',
      text: 'Recebemos mais de um cadastro com este endereço, com senhas diferentes. Por segurança, nenhuma delas vale: escolha a sua para ativar a conta, e depois confira os seus dados em Minha conta.',
      action: 'Ativar a conta',
      note: 'O link vale por 24 horas e funciona uma vez. Se você não se cadastrou, ignore esta mensagem.',
    },
    es: {
      subject: 'Confirme su correo y elija la contraseña',
      text: 'Recibimos más de un registro con esta dirección, con contraseñas distintas. Por seguridad, ninguna es válida: elija la suya para activar la cuenta, y luego revise sus datos en Mi cuenta.',
      action: 'Activar la cuenta',
      note: 'El enlace es válido por 24 horas y funciona una vez. Si usted no se registró, ignore este mensaje.',
    },
    en: {
      subject: 'Confirm your email and choose your password',
      text: 'We have received more than one registration for this address, with different passwords. To be safe, none of them works: choose yours to activate the account, then check your details in My Account.',
      action: 'Activate my account',
      note: 'The link works once, for 24 hours. If you did not register, ignore this message.',
    },
  },
  newAddress: {
    page: 'confirmEmail',
    pt: {
      subject: 'Confirme seu novo e-mail',
      text: 'Recebemos um pedido para usar este endereço em uma conta. Até a confirmação, ela continua com o endereço anterior.',
      action: 'Confirmar o novo e-mail',
      note: 'O link vale por 24 horas. Se o pedido não foi seu, ignore esta mensagem.',
    },
    es: {
      subject: 'Confirme su nuevo correo',
      text: 'Recibimos una solicitud para usar esta dirección en una cuenta. Hasta la confirmación, la cuenta conserva la dirección anterior.',
      action: 'Confirmar el nuevo correo',
      note: 'El enlace es válido por 24 horas. Si usted no lo pidió, ignore este mensaje.',
    },
    en: {
      subject: 'Confirm your new email address',
      text: 'We have received a request to use this address for an account. Until you confirm it, the account keeps its earlier address.',
      action: 'Confirm my new email',
      note: 'The link works for 24 hours. If you did not ask for it, ignore this message.',
    },
  },
  emailChangeAsked: {
    page: 'changePassword',
    pt: {
      subject: 'Pedido de troca do seu e-mail',
      text: 'Alguém usou a sua senha para pedir a troca do e-mail da sua conta. A troca acontece quando o novo endereço for confirmado.',
      action: 'Não fui eu: trocar a senha',
      note: 'Uma nova senha cancela o pedido. Se foi você, abra o link enviado ao novo endereço.',
    },
    es: {
      subject: 'Solicitud de cambio de su correo',
      text: 'Alguien usó su contraseña para pedir el cambio del correo de su cuenta. El cambio se hace cuando se confirme la nueva dirección.',
      action: 'No fui yo: cambiar la contraseña',
      note: 'Una contraseña nueva cancela la solicitud. Si fue usted, abra el enlace enviado a la nueva dirección.',
    },
    en: {
      subject: 'A request to change your email address',
      text: 'Someone used your password to ask for another email address for your account. It changes once the new address is confirmed.',
      action: 'It was not me: change my password',
      note: 'A new password cancels the request. If it was you, open the link sent to the new address.',
    },
  },
  emailChanged: {
    page: 'contact',
    pt: {
      subject: 'O e-mail da sua conta foi alterado',
      text: 'A sua conta passou a usar outro endereço. Este não serve mais para entrar.',
      action: 'Não fui eu: falar conosco',
      note: 'Se foi você, não é preciso fazer nada.',
    },
    es: {
      subject: 'El correo de su cuenta cambió',
      text: 'Su cuenta ahora usa otra dirección. Esta ya no sirve para iniciar sesión.',
      action: 'No fui yo: contactarnos',
      note: 'Si fue usted, no necesita hacer nada.',
    },
    en: {
      subject: 'The email address of your account was changed',
      text: 'Your account now uses another address. This one no longer logs you in.',
      action: 'It was not me: contact us',
      note: 'If it was you, there is nothing to do.',
    },
  },
} satisfies Record<string, Wording & { page: MailedPage }>;

/** The same for every address, so that it reveals no account. */
export function mailReply({ settings }: PortalServices): MailReply {
  return settings.smtpUrl ? {} : { NotMailed: true };
}

interface Mailing {
  letter: keyof typeof letters;
  user: PortalUser;
  /** Unless it is given, the user's own. */
  language?: Language;
  query?: Record<string, string>;
}

export function mailUser(
  sql: PortalSql,
  services: PortalServices,
  mailing: Mailing,
): Promise<void> {
  const { letter, user, language = user.language, query } = mailing;
  const { subject, text, action, note } = letters[letter][language];
  const url = new URL(mailedPages[letters[letter].page][language], services.settings.siteUrl);
  url.search = new URLSearchParams(query).toString();
  return services.outbox.queue(
    sql,
    { to: user.email, userId: user.id },
    {
      language: localeOfLanguage[language],
      subject,
      paragraphs: [text],
      action: { label: action, url: url.href },
      note,
    },
  );
}
