import type { SiteServer } from 'monomer/config';

export default {
  // Search.
  indexes: () => import('./features/search/records'),

  // The backend and the command.
} satisfies SiteServer;
