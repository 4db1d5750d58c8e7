import { defineMessages } from '../../messages';
import type { Occupation } from '../../portal/contracts/account-terms';

export const messages = defineMessages({
  'pt-BR': {
    title: 'Crie sua conta',
    steps: { person: 'Dados pessoais', address: 'Endereço corporativo', login: 'Dados de login' },
    name: 'Nome completo',
    company: 'Empresa',
    occupation: 'Área de atuação',
    otherOccupation: 'Qual área?',
    result: {
      successTitle: 'Cadastro solicitado com sucesso!',
      successMessage: 'Enviamos um link para o seu e-mail. Abra-o para ativar a conta.',
      failMessage: 'Não foi possível cadastrar sua conta. Entre em contato conosco.',
    },
  },
  es: {
    title: 'Cree su cuenta',
    steps: {
      person: 'Datos personales',
      address: 'Dirección corporativa',
      login: 'Datos de acceso',
    },
    name: 'Nombre completo',
    company: 'Empresa',
    occupation: 'Área de trabajo',
    otherOccupation: '¿Qué área?',
    result: {
      successTitle: '¡Registro solicitado con éxito!',
      successMessage: 'Enviamos un enlace a su correo. Ábralo para activar la cuenta.',
      failMessage: 'No pudimos registrar su cuenta. Póngase en contacto con nosotros.',
    },
  },
  en: {
    title: 'Create your account',
    steps: { person: 'Personal data', address: 'Corporate address', login: 'Login data' },
    name: 'Full name',
    company: 'Company',
    occupation: 'Occupation area',
    otherOccupation: 'Which area?',
    result: {
      successTitle: 'Registration requested successfully!',
      successMessage: 'We have sent a link to your email. Open it to activate the account.',
      failMessage: 'We were unable to register your account. Please contact us.',
    },
  },
});

/** The stored values are the Portuguese names. */
export const occupationNames = defineMessages<Record<Occupation, string> | undefined>({
  'pt-BR': undefined,
  es: {
    Administrativo: 'Administración',
    'P&D&I': 'I+D+i',
    'Marketing e Comunicação': 'Marketing y comunicación',
    Regulatórios: 'Asuntos regulatorios',
    Financeiro: 'Finanzas',
    Produção: 'Producción',
    PCP: 'Planificación de la producción',
    Qualidade: 'Calidad',
    Outra: 'Otra',
  },
  en: {
    Administrativo: 'Administrative',
    'P&D&I': 'R&D&I',
    'Marketing e Comunicação': 'Marketing and Communication',
    Regulatórios: 'Regulatory',
    Financeiro: 'Finance',
    Produção: 'Production',
    PCP: 'Production planning',
    Qualidade: 'Quality',
    Outra: 'Other',
  },
});
