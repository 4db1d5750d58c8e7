import { drawArtwork } from './artwork';
import { drawPdf } from './pdf';

function respond(body: BodyInit, contentType: string): Response {
  const headers = { 'content-type': contentType, 'cache-control': 'public, max-age=86400' };
  return new Response(body, { headers });
}

/** The pictures and the PDF of block samples, which must show with no CMS. */
export async function serveArtwork(file: string): Promise<Response> {
  if (file === 'sample.pdf') {
    const pdf = await drawPdf('Sample document', ['The block gallery links to this file.']);
    return respond(Buffer.from(pdf), 'application/pdf');
  }
  const svg = file.endsWith('.svg') ? drawArtwork(file.slice(0, -'.svg'.length)) : undefined;
  return svg ? respond(svg, 'image/svg+xml') : new Response('No such artwork.', { status: 404 });
}
