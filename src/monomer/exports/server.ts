// `monomer/server`: the site, as its Next routes use it.
export { withLoaders, type Loader, type LoaderContext } from '../engine/blocks/loaders';
export type { Language } from '../engine/frame';
export { Site } from '../next/site';
export { siteOrigin, readConnection, requireVariable, indexPrefix } from '../engine/connection';
export { cacheTags } from '../engine/content/cache-tags';
export { type ContentReader } from '../engine/content/reader';
export { log } from '../engine/log';
export { processState } from '../engine/process-state';
export { limitedStream, Refusal } from '../engine/refusals';
export { readAccount, signedInUser } from '../next/auth/session';
