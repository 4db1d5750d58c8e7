// `monomer/blocks`: defining and rendering blocks. All of it also runs in a browser.
export { BlockKit } from '../engine/blocks/kit';
export { renderBlocks, type RenderContext } from '../engine/blocks/render';
export { renderSample } from '../engine/blocks/render-sample';
export type { RenderEntry, ViewProps } from '../engine/blocks/types';
export type { ContentModel } from '../engine/content/model';
export type { ContentQueries } from '../engine/content/queries';
export type {
  Asset,
  Clean,
  Entry,
  FieldsOf,
  Html,
  Reads,
  RichText,
  Showing,
} from '../engine/content/types';
export { editTags } from '../engine/edit-tags';
export { safeUrl } from '../engine/links';
export type { FrameProps, SiteFrame, Surroundings } from '../engine/frame';
export { messagesIn } from '../engine/messages';
export { anchorIdOf, type Anchor } from '../engine/content/placement';
export { Registry } from '../engine/blocks/registry';
export { fieldValue } from '../engine/content/types';
export { type EditTags } from '../engine/edit-tags';
export { isImage } from '../engine/images';
export { isExternal } from '../engine/links';
export { bullets, bold, paragraph, subheading, richDocument } from '../engine/rich-text/build';
