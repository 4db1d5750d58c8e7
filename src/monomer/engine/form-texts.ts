// What a form says in its own words. They are among the site's texts, so a locale can change each.

const en = {
  formSend: 'Send',
  formSending: 'Sending…',
  formSent: 'Thank you. Your message has been sent.',
  formOptional: 'optional',
  formChoose: 'Choose…',
  formProblems: 'Check these answers',
  formRequired: 'Fill in this field.',
  formUnticked: 'Tick this box to continue.',
  formChoice: 'Choose from the options.',
  formTooLong: 'Use {number} characters or fewer.',
  formEmail: 'Enter an email address, such as name@example.com.',
  formPhone: 'Enter a phone number, in digits.',
  formNumber: 'Enter a number.',
  formTooSmall: 'Enter {number} or more.',
  formTooLarge: 'Enter {number} or less.',
  formDate: 'Enter a whole date.',
  formEmpty: 'Fill in at least one field.',
  formChanged: 'This form has just changed. Check your answers, and send it again.',
  formClosed: 'This form no longer takes messages, so yours was not sent.',
  formTooMany: 'Too many messages have come from your network. Try again in {number} min.',
  formFailed: 'Your message could not be sent. Your answers are still here, so try again.',
  formNeedsScript: 'This form needs JavaScript.',
  formPreview: 'This is a preview, so nothing was sent.',
};

export type FormTexts = Record<keyof typeof en, string>;

const es: FormTexts = {
  formSend: 'Enviar',
  formSending: 'Enviando…',
  formSent: 'Gracias. Su mensaje fue enviado.',
  formOptional: 'opcional',
  formChoose: 'Elija…',
  formProblems: 'Revise estas respuestas',
  formRequired: 'Complete este campo.',
  formUnticked: 'Marque esta casilla para continuar.',
  formChoice: 'Elija entre las opciones.',
  formTooLong: 'Use {number} caracteres como máximo.',
  formEmail: 'Escriba un correo electrónico, como nombre@example.com.',
  formPhone: 'Escriba un teléfono, con dígitos.',
  formNumber: 'Escriba un número.',
  formTooSmall: 'Escriba {number} o más.',
  formTooLarge: 'Escriba {number} o menos.',
  formDate: 'Escriba una fecha completa.',
  formEmpty: 'Complete al menos un campo.',
  formChanged: 'Este formulario acaba de cambiar. Revise sus respuestas y envíelo de nuevo.',
  formClosed: 'Este formulario ya no recibe mensajes, así que el suyo no se envió.',
  formTooMany: 'Llegaron demasiados mensajes desde su red. Inténtelo de nuevo en {number} min.',
  formFailed: 'No se pudo enviar su mensaje. Sus respuestas siguen aquí; inténtelo de nuevo.',
  formNeedsScript: 'Este formulario necesita JavaScript.',
  formPreview: 'Esto es una vista previa, así que no se envió nada.',
};

const pt: FormTexts = {
  formSend: 'Enviar',
  formSending: 'Enviando…',
  formSent: 'Agradecemos. Sua mensagem foi enviada.',
  formOptional: 'opcional',
  formChoose: 'Escolha…',
  formProblems: 'Confira estas respostas',
  formRequired: 'Preencha este campo.',
  formUnticked: 'Marque esta caixa para continuar.',
  formChoice: 'Escolha entre as opções.',
  formTooLong: 'Use no máximo {number} caracteres.',
  formEmail: 'Informe um e-mail, como nome@example.com.',
  formPhone: 'Informe um telefone, com dígitos.',
  formNumber: 'Informe um número.',
  formTooSmall: 'Informe {number} ou mais.',
  formTooLarge: 'Informe {number} ou menos.',
  formDate: 'Informe uma data completa.',
  formEmpty: 'Preencha pelo menos um campo.',
  formChanged: 'Este formulário acaba de mudar. Confira suas respostas e envie de novo.',
  formClosed: 'Este formulário não recebe mais mensagens, e a sua não foi enviada.',
  formTooMany: 'Chegaram mensagens demais da sua rede. Tente de novo em {number} min.',
  formFailed: 'Não foi possível enviar sua mensagem. Suas respostas continuam aqui; tente de novo.',
  formNeedsScript: 'Este formulário precisa de JavaScript.',
  formPreview: 'Isto é uma pré-visualização, e nada foi enviado.',
};

const de: FormTexts = {
  formSend: 'Senden',
  formSending: 'Wird gesendet…',
  formSent: 'Vielen Dank. Ihre Nachricht wurde gesendet.',
  formOptional: 'optional',
  formChoose: 'Bitte wählen…',
  formProblems: 'Bitte prüfen Sie diese Angaben',
  formRequired: 'Füllen Sie dieses Feld aus.',
  formUnticked: 'Setzen Sie hier ein Häkchen, um fortzufahren.',
  formChoice: 'Treffen Sie eine Auswahl.',
  formTooLong: 'Verwenden Sie höchstens {number} Zeichen.',
  formEmail: 'Geben Sie eine E-Mail-Adresse ein, etwa name@example.com.',
  formPhone: 'Geben Sie eine Telefonnummer in Ziffern ein.',
  formNumber: 'Geben Sie eine Zahl ein.',
  formTooSmall: 'Geben Sie mindestens {number} ein.',
  formTooLarge: 'Geben Sie höchstens {number} ein.',
  formDate: 'Geben Sie ein vollständiges Datum ein.',
  formEmpty: 'Füllen Sie mindestens ein Feld aus.',
  formChanged:
    'Das Formular wurde soeben geändert. Prüfen Sie Ihre Angaben und senden Sie es erneut.',
  formClosed: 'Dieses Formular nimmt keine Nachrichten mehr an. Ihre wurde nicht gesendet.',
  formTooMany:
    'Aus Ihrem Netz kamen zu viele Nachrichten. Versuchen Sie es in {number} Min. erneut.',
  formFailed:
    'Ihre Nachricht wurde nicht gesendet. Ihre Angaben sind noch da. Versuchen Sie es erneut.',
  formNeedsScript: 'Dieses Formular benötigt JavaScript.',
  formPreview: 'Dies ist eine Vorschau. Es wurde nichts gesendet.',
};

const fr: FormTexts = {
  formSend: 'Envoyer',
  formSending: 'Envoi en cours…',
  formSent: 'Merci. Votre message a été envoyé.',
  formOptional: 'facultatif',
  formChoose: 'Choisissez…',
  formProblems: 'Vérifiez ces réponses',
  formRequired: 'Remplissez ce champ.',
  formUnticked: 'Cochez cette case pour continuer.',
  formChoice: 'Choisissez parmi les options.',
  formTooLong: 'Utilisez {number} caractères au plus.',
  formEmail: 'Saisissez une adresse e-mail, comme nom@example.com.',
  formPhone: 'Saisissez un numéro de téléphone, en chiffres.',
  formNumber: 'Saisissez un nombre.',
  formTooSmall: 'Saisissez {number} ou plus.',
  formTooLarge: 'Saisissez {number} ou moins.',
  formDate: 'Saisissez une date complète.',
  formEmpty: 'Remplissez au moins un champ.',
  formChanged: 'Ce formulaire vient de changer. Vérifiez vos réponses et renvoyez-le.',
  formClosed: 'Ce formulaire n’accepte plus de messages. Le vôtre n’a pas été envoyé.',
  formTooMany: 'Trop de messages sont venus de votre réseau. Réessayez dans {number} min.',
  formFailed: 'Votre message n’a pas pu être envoyé. Vos réponses sont conservées. Réessayez.',
  formNeedsScript: 'Ce formulaire nécessite JavaScript.',
  formPreview: 'Ceci est un aperçu. Rien n’a été envoyé.',
};

const languages = { en, es, pt, de, fr };

export const formTexts: Record<keyof typeof languages, FormTexts> = languages;

/** Only a form's texts, since they travel with its page. */
export function formTextsOf(all: FormTexts): FormTexts {
  const own = Object.entries(all).filter(([name]) => name in en);
  return { ...en, ...Object.fromEntries(own) };
}
