// The few words around the answers, in a mail and in a CSV.
const en = {
  yes: 'Yes',
  no: 'No',
  open: 'Open in the Studio',
  received: 'Received (UTC)',
  form: 'Form',
  language: 'Language',
};

export type Wording = Record<keyof typeof en, string>;

const es: Wording = {
  yes: 'Sí',
  no: 'No',
  open: 'Abrir en el Studio',
  received: 'Recibido (UTC)',
  form: 'Formulario',
  language: 'Idioma',
};

const pt: Wording = {
  yes: 'Sim',
  no: 'Não',
  open: 'Abrir no Studio',
  received: 'Recebida (UTC)',
  form: 'Formulário',
  language: 'Idioma',
};

const byLanguage = new Map(Object.entries({ es, pt }));

export function wordingOf(locale: string): Wording {
  return byLanguage.get(locale.replace(/-.*/, '').toLowerCase()) ?? en;
}
