// `monomer/server`: the site, as its Next routes use it.
export { withLoaders, type Loader, type LoaderContext } from '../engine/blocks/loaders';
export { readConnection, requireVariable, siteOrigin } from '../engine/connection';
export type { Language } from '../engine/frame';
export type { ContentReader } from '../engine/loading/reader';
export { log } from '../engine/log';
export { readBody, Refusal } from '../engine/refusals';
export { accountReader } from '../next/auth/reader';
export { Site } from '../next/site';
