// `/assets/…`: visitors get the files that are published, and editors and previews drafts too.
import type { Connection } from '../engine/connection';
import { assetIdOf, cmsAssetUrl } from '../engine/content/assets';
import { cacheTags, Dependencies } from '../engine/content/cache-tags';
import { commonReads } from '../engine/content/common-reads';
import { filesOf } from '../engine/content/published-files';
import { log } from '../engine/log';
import { previewSourceOf, servicesOf, type Generated } from '../engine/services';
import { usesStudio } from '../shared/accounts/roles';
import { sitePreviewId, sitePreviewParameters } from '../shared/preview-links';
import { messageOf } from '../shared/user-error';
import { currentUser } from './auth/session';
import { askForFile, noFile, relayFile } from './file-relay';
import { previewAccess } from './preview/access';

/** For a site whose editors have chosen no fallback image: a chain of monomers. */
const standardFallback = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1920 1200">
  <pattern id="chain" width="240" height="200" patternUnits="userSpaceOnUse">
    <path d="M0 130 120 70 240 130" fill="none" stroke="#5f9474" stroke-width="3"/>
    <circle cx="120" cy="70" r="14" fill="#a9bfa5"/>
  </pattern>
  <rect width="1920" height="1200" fill="#1d4a37"/>
  <rect width="1920" height="1200" fill="url(#chain)"/>
</svg>`;

/** Only a yes is taken from memory, since a file may be asked for before its webhook has come. */
async function publishedFiles(path: string, generated: Generated): Promise<string[]> {
  const { client, config, connection } = servicesOf(generated).source;
  const id = assetIdOf(path);
  const read = (): Promise<string[]> =>
    filesOf(id, client.direct.query.bind(client.direct), config, connection.assetOrigins);
  const known = await commonReads.get(`files ${id}`, new Dependencies(), (dependencies) => {
    dependencies.add(cacheTags.asset(id));
    return read();
  });
  return known.includes(path) ? known : read();
}

/** A preview's pictures name the preview, with its token, as their referrer. It needs no cookie. */
async function maySeeDrafts({ headers }: Request): Promise<boolean> {
  const page = URL.parse(headers.get('referer') ?? '');
  const [, entryId] = /^\/preview\/([^/]+)$/.exec(page?.pathname ?? '') ?? [];
  const token = page?.searchParams.get(
    entryId === sitePreviewId ? sitePreviewParameters.token : 'token',
  );
  if (entryId) return Boolean(await previewAccess(entryId, token));
  return usesStudio((await currentUser())?.grants ?? []);
}

/** Elsewhere an editor follows an old link as a visitor does. */
function isEditing({ headers }: Request): boolean {
  return /^\/(studio|preview)(\/|$)/.test(URL.parse(headers.get('referer') ?? '')?.pathname ?? '');
}

/**
 * The published file that has taken the place of the one at `path`. The CMS must know the old
 * address, or an asset's id alone would lead to its file.
 */
async function successorOf(
  path: string,
  published: readonly string[],
  generated: Generated,
): Promise<string | undefined> {
  const { client, config, connection } = previewSourceOf(generated);
  const old = await askForFile(path, connection, { method: 'HEAD' });
  const named = old.headers.get('location');
  if (named) return published.find((each) => each.endsWith(named));
  if (!old.ok) return undefined;
  const query = client.query.bind(client);
  const drafts = await filesOf(assetIdOf(path), query, config, connection.assetOrigins);
  if (drafts.includes(path)) return undefined;
  const name = path.slice(path.lastIndexOf('/'));
  return published.find((each) => each.endsWith(name)) ?? published[0];
}

async function answer(request: Request, generated: Generated): Promise<Response> {
  const { pathname: path, search } = new URL(request.url);
  const { connection } = servicesOf(generated).source;
  if (!cmsAssetUrl(path, connection)) return noFile(404);
  const published = await publishedFiles(path, generated);
  if (published.includes(path)) return relayFile(request, path, connection, 'public');
  if (await maySeeDrafts(request)) {
    const draft = await relayFile(
      request,
      path,
      connection,
      isEditing(request) ? 'editing' : 'private',
    );
    if (draft.status !== 404) return draft;
  }
  const successor = published.length > 0 && (await successorOf(path, published, generated));
  if (!successor) return noFile(404);
  // Not to be kept, since the old file may be published again.
  const headers = { location: successor + search, 'cache-control': 'no-store' };
  return new Response(null, { status: 308, headers });
}

export function serveAsset(request: Request, generated: Generated): Promise<Response> {
  return answer(request, generated).catch((error: unknown) => {
    log.error({ cause: messageOf(error) }, 'A file could not be fetched');
    return noFile(502);
  });
}

/** The image that editors chose, if it can be had. Its address is fixed, so it is cached briefly. */
export async function serveFallbackImage(
  request: Request,
  chosenPath: string | undefined,
  connection: Connection,
): Promise<Response> {
  const chosen =
    chosenPath &&
    (await relayFile(request, chosenPath, connection, 'public').catch(() => undefined));
  const response =
    chosen && chosen.status < 400
      ? chosen
      : new Response(standardFallback, { headers: { 'content-type': 'image/svg+xml' } });
  response.headers.set('cache-control', 'public, max-age=300');
  return response;
}
