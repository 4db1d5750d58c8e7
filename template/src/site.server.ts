import type { SiteServer } from 'monomer/config';

/** Search indexes, backend modules, roles and commands go here. */
export default {
  indexes: () => import('./indexes'),
} satisfies SiteServer;
