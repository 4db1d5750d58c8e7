// The addresses that an asset's files had while it was published, so that old links lead on.
import { notFound } from '../errors';
import { fileOf, tokenOf } from '../file-addresses';
import type { Content } from '../resources';
import type { Scope, SpaceScope } from '../service';
import { Records } from '../store/records';
import { createdSys } from '../versions';

/** Call it before the published copy of an asset is replaced or removed. */
export async function rememberFiles({ records }: Scope, assetId: string): Promise<void> {
  const published = await records.find('Asset', assetId, 'published');
  for (const [locale, file] of Object.entries(published?.fields.file ?? {})) {
    const address = fileOf(file)?.url ?? '';
    const token = tokenOf(address);
    if (!token) continue;
    const former = { sys: createdSys('FormerFile', token), address, locale };
    await records.put('FormerFile', former, { parent: assetId });
  }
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
