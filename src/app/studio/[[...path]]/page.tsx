import type { ReactNode } from 'react';
import { registry } from '../../../blocks/registry';
import { currentUser } from '../../../engine/auth/session';
import { readConnection } from '../../../engine/connection';
import { ImportScreen } from '../../../features/product-import/screen/import-screen.island';
import config from '../../../site.config';
import { Gate, StudioApp } from '../../../studio/app.island';
import { studioVariants } from '../../../studio/manifest';

export const dynamic = 'force-dynamic';

export default async function StudioPage(): Promise<ReactNode> {
  const user = await currentUser();
  if (user?.role !== 'editor') return <Gate siteName={config.name} refusedEmail={user?.email} />;

  const { spaceId, environment, assetOrigins } = readConnection();
  const manifest = {
    site: config,
    variants: studioVariants(registry),
    spaceKey: `${spaceId}/${environment}`,
    assetOrigins,
    tools: [
      {
        slug: 'import',
        label: { en: 'Import', pt: 'Importar', es: 'Importar' },
        Screen: ImportScreen,
      },
    ],
  };
  return <StudioApp manifest={manifest} user={user} />;
}
