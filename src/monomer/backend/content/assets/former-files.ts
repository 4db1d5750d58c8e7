// The files that an asset has had: they are its history, and old links to them lead on.
import { notFound } from '../errors';
import { fileOf, tokenOf } from '../file-addresses';
import type { Content } from '../resources';
import type { Scope, SpaceScope } from '../service';
import { withParent } from '../store/conditions';
import { Records } from '../store/records';
import { createdSys } from '../versions';

interface Held {
  token: string;
  address: string;
  locale: string;
}

function filesIn(asset: Content | undefined): Held[] {
  return Object.entries(asset?.fields.file ?? {}).flatMap(([locale, file]) => {
    const address = fileOf(file)?.url ?? '';
    const token = tokenOf(address);
    return token ? { token, address, locale } : [];
  });
}

async function keep(records: Records, asset: Content, files: readonly Held[]): Promise<void> {
  for (const { token, address, locale } of files) {
    const former = { sys: createdSys('FormerFile', token), address, locale, snapshot: asset };
    await records.put('FormerFile', former, { parent: asset.sys.id });
  }
}

/** Call it before the published copy of an asset is replaced or removed. */
export async function rememberFiles({ records }: Scope, assetId: string): Promise<void> {
  const published = await records.find('Asset', assetId, 'published');
  if (!published) return;
  const known = await records.list('FormerFile', { where: withParent(assetId) });
  const isNew = ({ token }: Held): boolean =>
    !known.some(({ sys, snapshot }) => snapshot && sys.id === token);
  await keep(records, published, filesIn(published).filter(isNew));
}

/** Call it when a draft is saved over `seen`. */
export async function rememberReplaced(
  { records }: Scope,
  seen: Content | undefined,
  saved: Content,
): Promise<void> {
  if (seen?.sys.type !== 'Asset') return;
  const staying = filesIn(saved).map(({ token }) => token);
  const replaced = filesIn(seen).filter(({ token }) => !staying.includes(token));
  await keep(records, seen, replaced);
}

function addressIn({ fields }: Content, locale: string): string | undefined {
  return fileOf(fields.file?.[locale] ?? Object.values(fields.file ?? {})[0])?.url;
}

/** Leads to the published file that has taken this one's place, in the same language. */
export async function redirectToSuccessor(
  { sql, space, spaceId }: SpaceScope,
  address: string,
): Promise<Response> {
  const [, assetId = '', token = ''] = address.split('/');
  for (const environment of await space.ids('Environment')) {
    const records = new Records(sql, environment);
    const former = await records.find('FormerFile', token);
    if (former?.address !== address) continue;
    const asset = await records.find('Asset', assetId, 'published');
    const successor = asset && addressIn(asset, former.locale);
    if (!successor || !tokenOf(successor)) continue;
    return new Response(null, { status: 307, headers: { location: `/${spaceId}${successor}` } });
  }
  throw notFound('The file');
}
