// What the preview and its editor say to each other. Apart from the methods below, this is the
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

/** The conversation by which an editor types into the page itself. */
export const typingMethods = {
  /** From the Studio: begin with the first text of an entry's block. */
  begin: 'MONOMER_TYPING_BEGIN',
  /** From the page: may this text of this field be typed in? */
  ask: 'MONOMER_TYPING_ASK',
  /** From the Studio: a `TypingGrant`, or none to refuse or to end it. */
  answer: 'MONOMER_TYPING_ANSWER',
  /** From the page: all of the text as it is now. */
  typed: 'MONOMER_TYPED',
  /** From the page. */
  end: 'MONOMER_TYPING_END',
} as const;

/** The Studio sends a `ReportRequest`, and the page answers with a `PageReport`. */
export const reportMethods = { ask: 'MONOMER_REPORT_ASK', answer: 'MONOMER_REPORT' } as const;

/** Passes on Ctrl+Z and Ctrl+Y, which the Studio does not hear while the page has the focus. */
export const undoMethod = 'MONOMER_UNDO';

export interface TypingGrant {
  /** Whole, where the page shows it cut. */
  text: string;
  /** What Enter inserts. With nothing, it ends the typing. */
  enter: string;
  /** The field's name, for screen readers. */
  label: string;
}
