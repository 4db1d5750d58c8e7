import { Studio } from 'monomer/studio';
import type { ReactNode } from 'react';
import config from '../../../site.config';

export const dynamic = 'force-dynamic';

export default function StudioPage(): ReactNode {
  return <Studio config={config} />;
}
