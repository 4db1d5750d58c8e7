import { spelt } from './words';

/** What each kind is called, in the three languages. */
const kindNames = {
  sds: /\b(m?sds|fispq|fdsr?|hds|(material )?safety (data ?)?sheet|(ficha|hoja|folha)s? de (dados de |datos de |informac\w+ de )?segur(anca|idad)( de produtos? quimicos?)?)s?\b/g,
  tds: /\b(tds|(technical (data ?)?|data ?)sheet|(ficha|hoja|boletim|boletin)s? tecnic[ao])s?\b/g,
  coa: /\b(coa|certificates? of analysis|(certificado|laudo)s? de analis[ie]s?)\b/g,
};

export interface KindedText {
  /** As `sds`, `tds` or `coa`. */
  kinds: string[];
  rest: string;
}

/** Takes the names of kinds of document out of a text. */
export function withoutKinds(text: string): KindedText {
  const kinds: string[] = [];
  let rest = spelt(text);
  for (const [kind, names] of Object.entries(kindNames)) {
    const left = rest.replace(names, ' ');
    if (left !== rest) kinds.push(kind);
    rest = left;
  }
  if (kinds.length > 0) rest = rest.replace(/^\W*(of|for|de|del|do|da|para)\s/, '');
  return { kinds, rest: rest.trim() };
}
