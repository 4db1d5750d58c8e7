import type { NextConfig } from 'next';
import { engineConfig } from './src/exports/config';

const config: NextConfig = {
  ...engineConfig,
  redirects: () => [
    { source: '/:prefix(es|en)?/sitemap', destination: '/sitemap.xml', permanent: true },
    { source: '/es/contato', destination: '/es/contacto', permanent: true },
    { source: '/user', destination: '/user/home', permanent: false },
    { source: '/:prefix(es|en)/user', destination: '/:prefix/user/home', permanent: false },
    { source: '/favicon.ico', destination: '/icon.svg', permanent: true },
  ],
};

export default config;
