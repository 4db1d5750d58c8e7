import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { serviceLimits } from '../../src/monomer/backend/content/limits';
import type { Resource } from '../../src/monomer/backend/content/resources';
import { placesOf } from '../../src/monomer/backend/content/transfer/asset-folder';
import { download } from '../../src/monomer/backend/files/download';
import { Destinations } from '../../src/monomer/backend/http/destinations';
import type { Connection } from '../../src/monomer/engine/connection';
import type { Bytes } from '../../src/monomer/shared/body';
import { signedAddress } from '../../src/monomer/shared/embargoed-files';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { isRecord } from '../../src/monomer/shared/values/json';
import type { Settings } from './settings';

/** Fetches from the CMS alone, never from an address that an import brought. */
export async function saveFiles(
  assets: readonly Resource[],
  folder: string,
  { assetOrigins, embargo }: Connection,
  settings: Settings,
): Promise<{ saved: Set<string>; foreign: number }> {
  const files = assets
    .flatMap(({ fields }) =>
      isRecord(fields) && isRecord(fields.file) ? Object.values(fields.file) : [],
    )
    .filter(isRecord);
  const [saved, foreign] = [new Set<string>(), new Set<string>()];
  const destinations = new Destinations(assetOrigins);
  const previewToken = (): string => settings.secret('CONTENTFUL_PREVIEW_TOKEN');

  for (const file of files) {
    if (typeof file.url !== 'string') continue;
    const { url } = file;
    const index = assetOrigins.findIndex((origin) => url.startsWith(`//${new URL(origin).host}/`));
    const [origin, usual] = [assetOrigins[index], settings.connection.assetOrigins[index]];
    const pathname = url.slice(url.indexOf('/', 2));
    // A backend that was started for this export has a port of no meaning afterwards.
    const address = usual && `//${new URL(usual).host}${pathname}`;
    const [place] = placesOf(address ?? '');
    if (!address || !place) {
      foreign.add(url);
      continue;
    }
    file.url = address;
    const target = path.join(folder, ...place);
    if (saved.has(target)) continue;
    const { href } = await signedAddress(origin + pathname, embargo, previewToken);
    await replaceFile(target, download(href, serviceLimits.fileBytes, destinations));
    saved.add(target);
  }
  return { saved, foreign: foreign.size };
}

/** A failure leaves what was there before. */
export async function replaceFile(file: string, content: string | Bytes): Promise<void> {
  const partial = `${file}.partial-${process.pid}`;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(partial, content, { flush: true });
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new UserError(`${file} could not be written: ${messageOf(error)}`);
  }
}
