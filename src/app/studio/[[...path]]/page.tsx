import { Studio } from 'monomer/studio';
import type { ReactNode } from 'react';
import { ImportScreen } from '../../../features/product-import/screen/import-screen.island';
import config from '../../../site.config';

export const dynamic = 'force-dynamic';

const tools = [
  { slug: 'import', label: { en: 'Import', pt: 'Importar', es: 'Importar' }, Screen: ImportScreen },
];

export default function StudioPage(): ReactNode {
  return <Studio config={config} tools={tools} />;
}
