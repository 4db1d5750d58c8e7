// `next.config.ts` loads this through the site config, and cannot load `defineMessages`.
import type { Locale } from '../messages';

/** The pages that code links to. A slug that editors change leaves a redirect. */
const paths = {
  'pt-BR': {
    home: '/',
    products: '/produtos',
    formulations: '/formulacoes',
    compare: '/comparar',
    search: '/busca',
    documents: '/documentos',
    events: '/eventos',
    contact: '/contato',
    login: '/login',
    signUp: '/cadastro',
    confirmEmail: '/confirmar-email',
    changePassword: '/alterar-senha',
    newPassword: '/nova-senha',
    userHome: '/user/home',
    firstAccess: '/user/primeiro-acesso',
    myAccount: '/user/minha-conta',
    favourites: '/user/favoritos',
    userDocuments: '/user/doc',
    samples: '/user/amostras',
    orders: '/user/pedidos',
    userContact: '/user/contato',
  },
  es: {
    home: '/es',
    products: '/es/productos',
    formulations: '/es/formulaciones',
    compare: '/es/comparar',
    search: '/es/busqueda',
    documents: '/es/documentos',
    events: '/es/eventos',
    contact: '/es/contacto',
    login: '/es/login',
    signUp: '/es/registro',
    confirmEmail: '/es/confirmar-correo',
    changePassword: '/es/cambiar-contrasena',
    newPassword: '/es/nueva-contrasena',
    userHome: '/es/user/home',
    firstAccess: '/es/user/primer-acceso',
    myAccount: '/es/user/mi-cuenta',
    favourites: '/es/user/favoritos',
    userDocuments: '/es/user/doc',
    samples: '/es/user/amostras',
    orders: '/es/user/pedidos',
    userContact: '/es/user/contato',
  },
  en: {
    home: '/en',
    products: '/en/products',
    formulations: '/en/formulations',
    compare: '/en/compare',
    search: '/en/search',
    documents: '/en/documents',
    events: '/en/events',
    contact: '/en/contact',
    login: '/en/login',
    signUp: '/en/sign-up',
    confirmEmail: '/en/confirm-email',
    changePassword: '/en/change-password',
    newPassword: '/en/new-password',
    userHome: '/en/user/home',
    firstAccess: '/en/user/first-access',
    myAccount: '/en/user/my-account',
    favourites: '/en/user/favorites',
    userDocuments: '/en/user/doc',
    samples: '/en/user/samples',
    orders: '/en/user/orders',
    userContact: '/en/user/contact',
  },
} satisfies Record<Locale, Record<string, string>>;

export const linkedPaths: readonly string[] = Object.values(paths).flatMap((each) =>
  Object.values(each),
);

export type PageName = keyof (typeof paths)[Locale];

export function sitePath(page: PageName, locale: Locale, query?: Record<string, string>): string {
  const search = new URLSearchParams(query).toString();
  // A new locale runs on the default's pages, until the compiler has had its own.
  return (paths[locale] ?? paths['pt-BR'])[page] + (search && `?${search}`);
}
