import { Studio } from 'monomer/studio';
import type { ReactNode } from 'react';
import { registry } from '../../../blocks/registry';
import config from '../../../site.config';

export const dynamic = 'force-dynamic';

export default function StudioPage(): ReactNode {
  return <Studio config={config} registry={registry} />;
}
