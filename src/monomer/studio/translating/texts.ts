import { defineTexts } from '../language';

export const translatingTexts = defineTexts({
  en: {
    missing: 'Missing',
    outdated: 'Out of date',
    language: 'Language',
    send: 'Export for a translator…',
    receive: 'Import a translation…',
  },
  pt: {
    missing: 'Pendente',
    outdated: 'Desatualizada',
    language: 'Idioma',
    send: 'Exportar para tradução…',
    receive: 'Importar uma tradução…',
  },
  es: {
    missing: 'Pendiente',
    outdated: 'Desactualizada',
    language: 'Idioma',
    send: 'Exportar para traducir…',
    receive: 'Importar una traducción…',
  },
});
