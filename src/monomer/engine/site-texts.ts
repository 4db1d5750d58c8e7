// The few texts that Monomer itself shows on a site.
import { formTexts } from './form-texts';

const en = {
  ...formTexts.en,
  notFound: 'Page not found',
  notFoundHint: 'The address may have changed, or be incomplete.',
  failure: 'Something went wrong',
  failureHint: 'We could not load this page. Try again in a moment.',
  noHome: 'This site has no home page yet',
  noHomeHint: 'An editor can create and publish it in the Studio.',
  openStudio: 'Open the Studio',
  goHome: 'Go to the home page',
  retry: 'Retry',
  blockFailure: 'This section could not be loaded.',
  allPages: 'All pages',
  pages: 'Pages',
  pageNumber: 'Page {number}',
  previousPage: 'Previous',
  nextPage: 'Next',
  unknownBlock: 'This site cannot show this block yet:',
  unknownBlockHint: 'Visitors do not see it, and the rest of the page is unaffected.',
  hiddenPage: 'This page is not shown in English.',
  previewInvalid: 'This preview link has expired or is not valid.',
  previewFailure: 'This content could not be read for the preview.',
};

export type SiteTexts = Record<keyof typeof en, string>;

const es: SiteTexts = {
  ...formTexts.es,
  notFound: 'Página no encontrada',
  notFoundHint: 'La dirección pudo haber cambiado o estar incompleta.',
  failure: 'Algo salió mal',
  failureHint: 'No pudimos cargar esta página. Inténtelo de nuevo en un momento.',
  noHome: 'Este sitio aún no tiene página de inicio',
  noHomeHint: 'Un editor puede crearla y publicarla en el Studio.',
  openStudio: 'Abrir el Studio',
  goHome: 'Ir a la página de inicio',
  retry: 'Reintentar',
  blockFailure: 'No se pudo cargar esta sección.',
  allPages: 'Todas las páginas',
  pages: 'Páginas',
  pageNumber: 'Página {number}',
  previousPage: 'Anterior',
  nextPage: 'Siguiente',
  unknownBlock: 'Este sitio aún no sabe mostrar el bloque',
  unknownBlockHint: 'Los visitantes no lo ven, y el resto de la página no se ve afectado.',
  hiddenPage: 'Esta página no aparece en español.',
  previewInvalid: 'Este enlace de vista previa caducó o no es válido.',
  previewFailure: 'No se pudo leer este contenido para la vista previa.',
};

const pt: SiteTexts = {
  ...formTexts.pt,
  notFound: 'Página não encontrada',
  notFoundHint: 'O endereço pode ter mudado ou estar incompleto.',
  failure: 'Algo deu errado',
  failureHint: 'Não conseguimos carregar esta página. Tente de novo em instantes.',
  noHome: 'Este site ainda não tem página inicial',
  noHomeHint: 'Um editor pode criá-la e publicá-la no Studio.',
  openStudio: 'Abrir o Studio',
  goHome: 'Ir para a página inicial',
  retry: 'Tentar novamente',
  blockFailure: 'Não foi possível carregar esta seção.',
  allPages: 'Todas as páginas',
  pages: 'Páginas',
  pageNumber: 'Página {number}',
  previousPage: 'Anterior',
  nextPage: 'Próxima',
  unknownBlock: 'Este site ainda não sabe exibir o bloco',
  unknownBlockHint: 'Os visitantes não o veem, e o restante da página não é afetado.',
  hiddenPage: 'Esta página não aparece em português.',
  previewInvalid: 'Este link de pré-visualização expirou ou não é válido.',
  previewFailure: 'Não foi possível ler este conteúdo para a pré-visualização.',
};

const byLanguage: Record<string, SiteTexts | undefined> = { en, es, pt };

interface Speaking {
  code: string;
  texts?: Partial<SiteTexts>;
}

function knownTexts({ code, texts }: Speaking): Partial<SiteTexts> {
  return { ...byLanguage[code.replace(/-.*/, '').toLowerCase()], ...texts };
}

/** The names of the texts that a locale lacks, and shows in English. */
export function missingTexts(locale: Speaking): string[] {
  const known = knownTexts(locale);
  return Object.keys(en).filter((name) => !(name in known));
}

export function siteTexts(code: string, { locales }: { locales: readonly Speaking[] }): SiteTexts {
  return { ...en, ...knownTexts(locales.find((each) => each.code === code) ?? { code }) };
}

export function pageName(number: number, texts: SiteTexts): string {
  return texts.pageNumber.replace('{number}', String(number));
}
