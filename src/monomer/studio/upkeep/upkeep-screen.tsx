import { lazy, type ReactNode } from 'react';
import { sectionTexts } from '../frame/frame';
import { TabbedScreen, type Tab } from '../frame/tabbed-screen';
import { defineTexts, useTexts } from '../language';
import { studioPaths } from '../navigation';

const texts = defineTexts({
  en: {
    checks: 'Checks',
    translations: 'Translations',
    media: 'Files',
    redirects: 'Redirects',
    trash: 'Trash',
  },
  pt: {
    checks: 'Verificações',
    translations: 'Traduções',
    media: 'Arquivos',
    redirects: 'Redirecionamentos',
    trash: 'Lixeira',
  },
  es: {
    checks: 'Comprobaciones',
    translations: 'Traducciones',
    media: 'Archivos',
    redirects: 'Redirecciones',
    trash: 'Papelera',
  },
});

/** In the order of their tabs. Each is downloaded when it is first opened. */
const sections = [
  { slug: 'translations', Screen: lazy(() => import('../translating/translations-screen')) },
  { slug: 'checks', Screen: lazy(() => import('../findings/checks-screen')) },
  { slug: 'media', Screen: lazy(() => import('../media/files-screen')) },
  { slug: 'redirects', Screen: lazy(() => import('../redirects/redirects-screen')) },
  { slug: 'trash', Screen: lazy(() => import('../trash/trash-screen')) },
] as const;

export function useUpkeepTabs(section?: string): Tab[] {
  const text = useTexts(texts);
  return sections.map(({ slug, Screen }) => ({
    href: studioPaths.upkeep(slug),
    label: text[slug],
    isOpen: slug === section,
    Screen,
  }));
}

export function UpkeepScreen({
  section = 'translations',
}: {
  section?: string | undefined;
}): ReactNode {
  return <TabbedScreen title={useTexts(sectionTexts).upkeep} tabs={useUpkeepTabs(section)} />;
}
