// `monomer/preview`: rendering a draft in the browser, as an editor types.
export { rememberingRenderer } from '../engine/preview/block-memory';
export type { PreviewData } from '../engine/preview/load-preview';
export { livePage } from '../next/preview/live-page';
export { useLiveBlocks } from '../next/preview/use-live-blocks';
