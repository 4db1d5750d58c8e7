import { engineConfig } from 'monomer/config';
import type { NextConfig } from 'next';
import site from './src/site.config';

const prefixes = site.locales.flatMap(({ prefix }) => prefix || []).join('|');

const config: NextConfig = {
  ...engineConfig,
  redirects: () => [
    { source: `/:prefix(${prefixes})?/sitemap`, destination: '/sitemap.xml', permanent: true },
    { source: '/es/contato', destination: '/es/contacto', permanent: true },
    { source: '/user', destination: '/user/home', permanent: false },
    { source: `/:prefix(${prefixes})/user`, destination: '/:prefix/user/home', permanent: false },
    { source: '/favicon.ico', destination: '/icon.svg', permanent: true },
  ],
  rewrites: () =>
    site.locales.map(({ code, prefix }) => ({
      source: `${prefix && `/${prefix}`}/user/:page+`,
      destination: `/user-area/${code}/:page+`,
    })),
};

export default config;
