import path from 'node:path';

/** A start serves from its own copy of the build. */
export const siteFolder = process.env.SITE_FOLDER || '.';

export function builtPath(name: string): string {
  return path.join(siteFolder, '.next', name);
}
