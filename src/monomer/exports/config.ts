// `monomer/config`: for `site.config.ts` and `next.config.ts`.
export type { SiteConfig } from '../engine/site-config';
export { engineConfig } from '../next/config';
export { searchRewrites } from '../next/search-rewrites';
export { securityHeadersWith } from '../next/security-headers';
export type { CommandTools, DemoRecords, SiteCommands, SiteServer } from './site-server';
