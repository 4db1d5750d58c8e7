// Field values for samples, shaped as the loader gives them.
import type { Asset, Html, RichText } from '../engine/content/types';
import { richDocument } from '../engine/rich-text/build';
import { artworkSize, type ArtworkName } from '../features/artwork/artwork';

export function picture(name: ArtworkName, description?: string): Asset {
  const url = `/artwork/${name}.svg`;
  return {
    sys: { id: name },
    url,
    description,
    contentType: 'image/svg+xml',
    ...artworkSize(name),
  };
}

export function pdf(title: string): Asset {
  return {
    sys: { id: `pdf-${title}` },
    url: '/artwork/sample.pdf',
    title,
    fileName: 'sample.pdf',
    contentType: 'application/pdf',
  };
}

/** One paragraph, which may hold inline markup. */
export function html(markup: string): Html {
  return { html: `<p>${markup}</p>`, text: markup.replace(/<[^>]*>/g, '') };
}

export function richText(...parts: Parameters<typeof richDocument>): RichText {
  return { json: richDocument(...parts), entries: {}, assets: {} };
}
