import { feature, menuItem, picture, t, userPage } from '../writing';

const title = t('Acesso restrito', 'Acceso restringido', 'Restricted access');

/** For editors to link to from what only some customers may open. */
export const accessDenied = userPage('user-access-denied', {
  slug: t('acesso-restrito', 'acceso-restringido', 'restricted-access'),
  title,
  blocks: [
    feature('access-denied', {
      variant: 'Access-denied block',
      title,
      image: picture('lattice-sage-47'),
      externalLinks: [
        menuItem('denied-support', {
          name: t('Suporte ao cliente', 'Atención al cliente', 'Customer support'),
          url: 'mailto:suporte@quimora.example',
        }),
        menuItem('denied-sales', {
          name: t('Vendas', 'Ventas', 'Sales'),
          url: 'mailto:vendas@quimora.example',
        }),
      ],
    }),
  ],
});
