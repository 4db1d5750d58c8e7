import { defineMessages } from '../../messages';

export const confirmationMessages = defineMessages({
  'pt-BR': {
    waiting: ['Verificando seu e-mail…', 'Leva só um instante.'],
    confirmed: ['E-mail verificado com sucesso!', 'Sua conta está pronta para usar.'],
    failed: [
      'Não foi possível verificar seu e-mail',
      'O link vale por 24 horas. Abra o da mensagem mais recente, ou faça login para receber outro.',
    ],
    unavailable: [
      'Não foi possível verificar seu e-mail',
      'O serviço não respondeu, e o link não foi gasto.',
    ],
    changed: ['E-mail alterado!', 'A partir de agora, entre com o novo endereço.'],
    signedOut: [
      'Entre para concluir a troca',
      'Use o e-mail anterior e a sua senha. O novo endereço passa a valer em seguida.',
    ],
    taken: ['Este e-mail já tem uma conta', 'A sua conta continua com o endereço anterior.'],
    changeFailed: [
      'Não foi possível alterar seu e-mail',
      'O link vale por 24 horas, só para a conta que o pediu. Peça outro em Minha conta.',
    ],
    myAccount: 'Ir para Minha conta',
    retry: 'Tentar novamente',
    login: 'Fazer login',
    home: 'Ir para o início',
  },
  es: {
    waiting: ['Verificando su correo…', 'Solo toma un momento.'],
    confirmed: ['¡Correo verificado con éxito!', 'Su cuenta está lista para usar.'],
    failed: [
      'No pudimos verificar su correo',
      'El enlace es válido por 24 horas. Abra el del mensaje más reciente, o inicie sesión para recibir otro.',
    ],
    unavailable: [
      'No pudimos verificar su correo',
      'El servicio no respondió, y el enlace no se ha gastado.',
    ],
    changed: ['¡Correo cambiado!', 'Desde ahora, inicie sesión con la nueva dirección.'],
    signedOut: [
      'Inicie sesión para terminar el cambio',
      'Use el correo anterior y su contraseña. La nueva dirección se activa enseguida.',
    ],
    taken: ['Este correo ya tiene una cuenta', 'Su cuenta conserva la dirección anterior.'],
    changeFailed: [
      'No pudimos cambiar su correo',
      'El enlace es válido por 24 horas, solo para la cuenta que lo pidió. Pida otro en Mi cuenta.',
    ],
    myAccount: 'Ir a Mi cuenta',
    retry: 'Reintentar',
    login: 'Iniciar sesión',
    home: 'Ir al inicio',
  },
  en: {
    waiting: ['Verifying your email…', 'It only takes a moment.'],
    confirmed: ['Email verified successfully!', 'Your account is ready to use.'],
    failed: [
      'We were unable to verify your email',
      'A link works for 24 hours. Open the one in the newest message, or log in to be sent another.',
    ],
    unavailable: [
      'We were unable to verify your email',
      'The service did not answer, and the link was not used up.',
    ],
    changed: ['Email changed!', 'From now on, log in with the new address.'],
    signedOut: [
      'Log in to finish the change',
      'Use your earlier email and your password. The new address then takes over.',
    ],
    taken: ['This email already has an account', 'Your account keeps its earlier address.'],
    changeFailed: [
      'We were unable to change your email',
      'A link works for 24 hours, for the account that asked for it. Ask for another in My Account.',
    ],
    myAccount: 'Go to My Account',
    retry: 'Retry',
    login: 'Log in',
    home: 'Go to home',
  },
});
