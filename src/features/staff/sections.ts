import type { Locale } from '../../i18n/messages';

/** The back office's navigation, in order. */
export const sections = {
  '/staff/mail': { 'pt-BR': 'E-mails', es: 'Correos', en: 'Mail' },
} satisfies Record<string, Record<Locale, string>>;

export type SectionPath = keyof typeof sections;

export const languageCookie = 'staff-language';
