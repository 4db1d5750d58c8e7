// The messages about an account. They hold nothing that was typed into a form, so a stranger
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
