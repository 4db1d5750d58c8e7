// `monomer/blocks`: defining and rendering blocks. All of it also runs in a browser.
export { BlockKit } from '../engine/blocks/kit';
export { Registry } from '../engine/blocks/registry';
export { renderBlocks, type RenderContext } from '../engine/blocks/render';
export { renderSample } from '../engine/blocks/render-sample';
export type { RenderEntry, ViewProps } from '../engine/blocks/types';
export type { ContentModel } from '../engine/content/model';
export { anchorIdOf, type Anchor } from '../engine/content/placement';
export type { ContentQueries } from '../engine/content/queries';
export {
  fieldValue,
  type Asset,
  type Clean,
  type Entry,
  type FieldsOf,
  type Html,
  type Reads,
  type RichText,
  type Showing,
} from '../engine/content/types';
export { editTags, type EditTags } from '../engine/edit-tags';
export type { FrameProps, SiteFrame, Surroundings } from '../engine/frame';
export { croppedAddress, fallbackImage, hasFile, isImage } from '../engine/images';
export { isExternal, safeUrl } from '../engine/links';
export { samplePage, type Paged } from '../engine/lists/paged';
export type { Query } from '../engine/lists/query-types';
export type { PageSummary } from '../engine/loading/page-summaries';
export { messagesIn } from '../engine/messages';
export { bold, bullets, paragraph, richDocument, subheading } from '../engine/rich-text/build';
