import type { Locale } from '../../messages';

/** The back office's navigation, in order. */
export const sections = {
  '/staff': { 'pt-BR': 'Início', es: 'Inicio', en: 'Home' },
  '/staff/samples': { 'pt-BR': 'Amostras', es: 'Muestras', en: 'Samples' },
  '/staff/orders': { 'pt-BR': 'Pedidos', es: 'Pedidos', en: 'Orders' },
  '/staff/messages': { 'pt-BR': 'Mensagens', es: 'Mensajes', en: 'Messages' },
  '/staff/accounts': { 'pt-BR': 'Contas', es: 'Cuentas', en: 'Accounts' },
  '/staff/mail': { 'pt-BR': 'E-mails', es: 'Correos', en: 'Mail' },
} satisfies Record<string, Record<Locale, string>>;

export type SectionPath = keyof typeof sections;

export const languageCookie = 'staff-language';
