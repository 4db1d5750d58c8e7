import { drawArtwork } from './artwork';
import { drawFlag } from './flags';
import { drawGlobe, drawWorld } from './maps';
import { drawPdf } from './pdf';

function respond(body: BodyInit, contentType: string): Response {
  const headers = { 'content-type': contentType, 'cache-control': 'public, max-age=86400' };
  return new Response(body, { headers });
}

function draw(name: string): string | undefined {
  if (name === 'world') return drawWorld();
  if (name === 'globe') return drawGlobe();
  return name.startsWith('flag-') ? drawFlag(name.slice('flag-'.length)) : drawArtwork(name);
}

/** The maps, and the pictures and the PDF of block samples, which must show with no CMS. */
export async function serveArtwork(file: string): Promise<Response> {
  if (file === 'sample.pdf') {
    const pdf = await drawPdf('Sample document', ['The block gallery links to this file.']);
    return respond(Buffer.from(pdf), 'application/pdf');
  }
  const svg = file.endsWith('.svg') ? draw(file.slice(0, -'.svg'.length)) : undefined;
  return svg ? respond(svg, 'image/svg+xml') : new Response('No such artwork.', { status: 404 });
}
