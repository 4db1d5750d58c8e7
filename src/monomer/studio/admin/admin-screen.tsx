import { lazy, type ReactNode } from 'react';
import { TabbedScreen } from '../frame/tabbed-screen';
import { defineTexts, useTexts } from '../language';
import { studioPaths } from '../navigation';

const adminTexts = defineTexts({
  en: {
    title: 'Administration',
    people: 'People',
    audit: 'Audit log',
    keys: 'API keys',
    webhooks: 'Webhooks',
    graphql: 'GraphQL',
  },
  pt: {
    title: 'Administração',
    people: 'Pessoas',
    audit: 'Registro de auditoria',
    keys: 'Chaves de API',
    webhooks: 'Webhooks',
    graphql: 'GraphQL',
  },
  es: {
    title: 'Administración',
    people: 'Personas',
    audit: 'Registro de auditoría',
    keys: 'Claves de API',
    webhooks: 'Webhooks',
    graphql: 'GraphQL',
  },
});

/** In the order of their tabs. Each is downloaded when it is first opened. */
const sections = [
  { slug: 'people', Screen: lazy(() => import('./people-screen')) },
  { slug: 'audit', Screen: lazy(() => import('./audit-screen')) },
  { slug: 'keys', Screen: lazy(() => import('../developers/keys-screen')) },
  { slug: 'webhooks', Screen: lazy(() => import('../developers/webhooks-screen')) },
  { slug: 'graphql', Screen: lazy(() => import('../developers/explorer-screen')) },
] as const;

export function AdminScreen({ section = 'people' }: { section?: string | undefined }): ReactNode {
  const text = useTexts(adminTexts);
  const tabs = sections.map(({ slug, Screen }) => ({
    href: studioPaths.admin(slug),
    label: text[slug],
    isOpen: slug === section,
    Screen,
  }));
  return <TabbedScreen title={text.title} tabs={tabs} />;
}
