import { menu, menuItem, type DemoEntry } from '../writing';
import { titles as portalTitles } from './portal/user-pages';
import { firstAccess, myAccount } from './profile-pages';
import { changePassword, confirmEmail, login, newPassword, signUp } from './public-pages';
import { documents, favourites, titles, userHome } from './user-pages';

export { login, signUp };

const userArea = menu('navigation-user-area', {
  key: 'userArea',
  items: [
    menuItem('menu-user-home', { name: titles.home, url: '/user/home' }),
    menuItem('menu-user-favourites', { name: titles.favourites, url: '/user/favoritos' }),
    menuItem('menu-user-documents', { name: titles.documents, url: '/user/doc' }),
    menuItem('menu-user-samples', { name: portalTitles.samples, url: '/user/amostras' }),
    menuItem('menu-user-orders', { name: portalTitles.orders, url: '/user/pedidos' }),
    menuItem('menu-user-contact', { name: portalTitles.contact, url: '/user/contato' }),
  ],
});

export const content: DemoEntry[] = [
  ...[login, signUp, confirmEmail, changePassword, newPassword],
  ...[userHome, firstAccess, myAccount, favourites, documents],
  userArea,
];
