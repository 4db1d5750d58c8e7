import type { SiteServer } from 'monomer/config';

export default {
  // Search.

  // The backend and the command.
} satisfies SiteServer;
