// Contentful's exporter keeps the file of `//host/a/b` at `host/a/b`, beside the export.
import { realpath, stat } from 'node:fs/promises';
import path from 'node:path';

/** No folder of a project is named like this, so an address cannot reach into one. */
const hostName = /^(localhost|[a-z\d-]+(\.[a-z\d-]+)+)(:\d+)?$/;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Where a file belongs, then where older exporters put it. None, if it would lie elsewhere. */
export function placesOf(address: string): string[][] {
  const full = address.startsWith('//') ? `https:${address}` : address;
  if (!URL.canParse(full)) return [];
  const { host, pathname } = new URL(full);
  if (!hostName.test(host)) return [];
  // Windows allows no colon in a name, so there a port is set off by an underscore.
  const hosts = [host, host.replace(':', '_')].slice(process.platform === 'win32' ? 1 : 0);
  return hosts
    .flatMap((folder) => [decoded(pathname), pathname].map((each) => folder + each))
    .map((place) => place.split(/[/\\]/))
    .filter((parts) => parts.every((part) => !/^\.*$|\0/.test(part)));
}

/** Links are followed only as far as the host's own folder reaches. */
export async function findAssetFile(folder: string, address: string): Promise<string | undefined> {
  const root = await realpath(folder);
  for (const [host = '', ...parts] of placesOf(address)) {
    const file = await realpath(path.join(root, host, ...parts)).catch(() => undefined);
    const isInside = file?.startsWith(path.join(root, host) + path.sep);
    if (file && isInside && (await stat(file)).isFile()) return file;
  }
  return undefined;
}
