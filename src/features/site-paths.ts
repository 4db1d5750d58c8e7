import type { Locale } from '../messages';

/** The pages that code links to, in pt-BR, es and en. A slug that editors change leaves a redirect. */
const paths = {
  home: ['/', '/es', '/en'],
  products: ['/produtos', '/es/productos', '/en/products'],
  formulations: ['/formulacoes', '/es/formulaciones', '/en/formulations'],
  compare: ['/comparar', '/es/comparar', '/en/compare'],
  search: ['/busca', '/es/busqueda', '/en/search'],
  documents: ['/documentos', '/es/documentos', '/en/documents'],
  events: ['/eventos', '/es/eventos', '/en/events'],
  contact: ['/contato', '/es/contacto', '/en/contact'],
  login: ['/login', '/es/login', '/en/login'],
  signUp: ['/cadastro', '/es/registro', '/en/sign-up'],
  confirmEmail: ['/confirmar-email', '/es/confirmar-correo', '/en/confirm-email'],
  changePassword: ['/alterar-senha', '/es/cambiar-contrasena', '/en/change-password'],
  newPassword: ['/nova-senha', '/es/nueva-contrasena', '/en/new-password'],
  userHome: ['/user/home', '/es/user/home', '/en/user/home'],
  firstAccess: ['/user/primeiro-acesso', '/es/user/primer-acceso', '/en/user/first-access'],
  myAccount: ['/user/minha-conta', '/es/user/mi-cuenta', '/en/user/my-account'],
  favourites: ['/user/favoritos', '/es/user/favoritos', '/en/user/favorites'],
  userDocuments: ['/user/doc', '/es/user/doc', '/en/user/doc'],
  samples: ['/user/amostras', '/es/user/amostras', '/en/user/samples'],
  orders: ['/user/pedidos', '/es/user/pedidos', '/en/user/orders'],
  userContact: ['/user/contato', '/es/user/contato', '/en/user/contact'],
} as const;

export const linkedPaths: readonly string[] = Object.values(paths).flat();

const columns = { 'pt-BR': 0, es: 1, en: 2 } as const;

export type PageName = keyof typeof paths;

export function sitePath(page: PageName, locale: Locale, query?: Record<string, string>): string {
  const search = new URLSearchParams(query).toString();
  return paths[page][columns[locale]] + (search && `?${search}`);
}
