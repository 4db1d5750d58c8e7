// `monomer/config`: for `site.config.ts` and `next.config.ts`.
export { engineConfig } from '../engine/next/config';
export { securityHeadersWith } from '../engine/next/security-headers';
export type { SiteConfig } from '../engine/site-config';
