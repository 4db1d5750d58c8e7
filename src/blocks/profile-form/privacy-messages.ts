import { defineMessages } from '../../messages';

export const privacyMessages = defineMessages({
  'pt-BR': {
    exportHint: 'Uma cópia de tudo o que guardamos sobre você, em formato JSON.',
    export: 'Baixar meus dados',
    logOutHint: 'Encerra a sua sessão em todos os aparelhos, inclusive neste.',
    logOut: 'Sair de todos os aparelhos',
    eraseHint:
      'Apaga a sua conta e os seus dados pessoais. Amostras e pedidos ficam com a empresa, sem o seu nome. Não é possível desfazer.',
    erase: 'Excluir minha conta',
    confirm: 'Excluir definitivamente',
    successTitle: 'Sua conta foi excluída',
    successMessage: 'Os seus dados foram apagados.',
  },
  es: {
    exportHint: 'Una copia de todo lo que guardamos sobre usted, en formato JSON.',
    export: 'Descargar mis datos',
    logOutHint: 'Cierra su sesión en todos los dispositivos, incluido este.',
    logOut: 'Salir de todos los dispositivos',
    eraseHint:
      'Borra su cuenta y sus datos personales. Las muestras y los pedidos quedan con la empresa, sin su nombre. No se puede deshacer.',
    erase: 'Eliminar mi cuenta',
    confirm: 'Eliminar definitivamente',
    successTitle: 'Su cuenta fue eliminada',
    successMessage: 'Sus datos fueron borrados.',
  },
  en: {
    exportHint: 'A copy of everything that we hold about you, as JSON.',
    export: 'Download my data',
    logOutHint: 'Ends your session on every device, this one included.',
    logOut: 'Log out everywhere',
    eraseHint:
      'Erases your account and your personal data. Samples and orders stay with the company, without your name. This cannot be undone.',
    erase: 'Delete my account',
    confirm: 'Delete for good',
    successTitle: 'Your account was deleted',
    successMessage: 'Your data has been erased.',
  },
});
