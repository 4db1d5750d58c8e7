// What the preview and its editor say to each other. Apart from the two methods below, this is the
// protocol of @contentful/live-preview, so Contentful's web app and the Studio can both be that editor.

export const contentfulAppOrigins = ['https://app.contentful.com', 'https://app.eu.contentful.com'];

export const editorSource = 'live-preview-editor';
export const pageSource = 'live-preview-sdk';

/** Asks the page to scroll an entry into view. */
export const revealMethod = 'MONOMER_REVEAL';

/** An entry or asset, shaped as the GraphQL API gives it, with links as a type and an id. */
export interface WireNode {
  __typename: string;
  sys: { id: string };
  [field: string]: unknown;
}

/** Tells the Studio where the page's blocks and the hovered field are. */
export const outlinesMethod = 'MONOMER_OUTLINES';
