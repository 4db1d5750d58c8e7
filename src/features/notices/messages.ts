import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    helpTitle: 'Ficou com alguma dúvida?',
    helpText: 'Um químico do nosso laboratório responde em até 48 horas.',
    talk: 'Fale conosco',
    deniedTitle: 'Acesso não permitido',
    deniedText:
      'Sua conta não tem acesso a esta página. Se acha que deveria ter, fale com a gente.',
    back: 'Voltar',
    contacts: 'Como falar com a gente',
  },
  es: {
    helpTitle: '¿Tiene alguna duda?',
    helpText: 'Un químico de nuestro laboratorio responde en 48 horas.',
    talk: 'Hable con nosotros',
    deniedTitle: 'Acceso denegado',
    deniedText:
      'Su cuenta no tiene acceso a esta página. Si cree que debería tenerlo, hable con nosotros.',
    back: 'Volver',
    contacts: 'Cómo contactarnos',
  },
  en: {
    helpTitle: 'Any questions?',
    helpText: 'A chemist from our laboratory answers within 48 hours.',
    talk: 'Talk to us',
    deniedTitle: 'Access denied',
    deniedText: 'Your account has no access to this page. If you think that it should, talk to us.',
    back: 'Go back',
    contacts: 'Ways to reach us',
  },
});
