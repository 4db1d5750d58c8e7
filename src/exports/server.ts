// `monomer/server`: the site, as its Next routes use it.
export type { Loader, LoaderContext } from '../engine/blocks/loaders';
export { Site, type Language } from '../engine/next/site';
