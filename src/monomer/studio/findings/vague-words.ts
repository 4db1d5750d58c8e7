// Link texts that do not say where they lead, by language. They are folded: no accents, no capitals.
import { fold } from '../../shared/fold';

interface Vague {
  anywhere: string;
  /** A button stands beside its heading, which says what there is more of. */
  inText: string;
}

const byLanguage: Partial<Record<string, Vague>> = {
  en: {
    anywhere: 'click here|click|here|tap here|press here|link|this link|this|this page|go here',
    inText: 'more|read more|learn more|see more|find out more|more info|details|see here|read here',
  },
  pt: {
    anywhere:
      'clique aqui|clique|aqui|toque aqui|link|este link|neste link|esta pagina|acesse aqui',
    inText:
      'mais|saiba mais|leia mais|veja mais|ver mais|ler mais|detalhes|veja aqui|confira|confira aqui',
  },
  es: {
    anywhere:
      'haga clic aqui|haz clic aqui|clic aqui|click aqui|pulse aqui|pincha aqui|aqui|aca|enlace|este enlace|link|esta pagina',
    inText: 'mas|leer mas|ver mas|saber mas|mas informacion|detalles|vea aqui',
  },
  fr: {
    anywhere: 'cliquez ici|cliquer ici|clique ici|ici|lien|ce lien|cette page',
    inText: 'plus|en savoir plus|lire la suite|voir plus|details',
  },
  de: {
    anywhere: 'hier klicken|klicken sie hier|klick hier|hier|link|dieser link|diese seite',
    inText: 'mehr|mehr erfahren|weiterlesen|mehr lesen|details',
  },
  it: {
    anywhere: 'clicca qui|fai clic qui|qui|link|questo link|questa pagina',
    inText: 'altro|leggi di piu|scopri di piu|dettagli',
  },
  nl: {
    anywhere: 'klik hier|hier|link|deze link|deze pagina',
    inText: 'meer|lees meer|meer informatie|details',
  },
};

export function isVague(name: string, locale: string, isInText: boolean): boolean {
  const vague = byLanguage[locale.toLowerCase().split(/[-_]/)[0] ?? ''];
  const words = fold(name)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ');
  if (!vague || !words) return false;
  return [vague.anywhere, isInText ? vague.inText : ''].some((list) =>
    list.split('|').includes(words),
  );
}
