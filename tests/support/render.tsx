import { JSDOM } from 'jsdom';
import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { registry } from '../../src/blocks/registry';
import { renderBlocks } from '../../src/monomer/engine/blocks/render';
import type { Entry } from '../../src/monomer/engine/content/types';

// A window costs far more than a document, so all share one.
const { DOMParser } = new JSDOM('').window;

/** The HTML that the server sends for a tree, parsed. */
export async function renderToBody(node: ReactNode) {
  const { prelude } = await prerender(node);
  return new DOMParser().parseFromString(await new Response(prelude).text(), 'text/html').body;
}

/** Renders an entry as the first block of a page. A block that throws fails the test. */
export function renderEntry(entry: Entry, locale = 'en') {
  const blocks = renderBlocks([entry], {
    registry,
    locale,
    failureNotice: null,
    report: ({ err }, message) => {
      throw err ?? new Error(message);
    },
  });
  return renderToBody(blocks.map(({ node }) => node));
}
