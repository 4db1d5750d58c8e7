import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    title: 'Fale conosco',
    category: 'Categoria',
    reportElsewhere: 'Usar o canal externo',
    anonymous:
      'O relato é anônimo: não guardamos seu nome, sua conta nem seu endereço de rede. Se quiser uma resposta, diga no texto como falar com você.',
    reported: {
      successTitle: 'Relato recebido',
      successMessage: 'Ele foi registrado sem nada que identifique você.',
    },
  },
  es: {
    title: 'Contáctenos',
    category: 'Categoría',
    reportElsewhere: 'Usar el canal externo',
    anonymous:
      'La denuncia es anónima: no guardamos su nombre, su cuenta ni su dirección de red. Si desea una respuesta, indique en el texto cómo contactarle.',
    reported: {
      successTitle: 'Denuncia recibida',
      successMessage: 'Quedó registrada sin nada que le identifique.',
    },
  },
  en: {
    title: 'Contact us',
    category: 'Category',
    reportElsewhere: 'Use the outside channel',
    anonymous:
      'Reports are anonymous: we keep no name, account or network address. If you want an answer, say in the text how to reach you.',
    reported: {
      successTitle: 'Report received',
      successMessage: 'It was recorded with nothing that identifies you.',
    },
  },
});
