import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

export const siteServerFile = 'src/site.server.ts';

/**
 * What a project declares in `site.server.ts`. Each caller names the part that it reads. A compiled
 * service has this module replaced by an import of that file, and Next's own code never calls it.
 */
export async function loadSiteServer<Part>(): Promise<Partial<Part>> {
  if (!existsSync(siteServerFile)) return {};
  const loaded: { default: Part } = await import(pathToFileURL(path.resolve(siteServerFile)).href);
  return loaded.default;
}
