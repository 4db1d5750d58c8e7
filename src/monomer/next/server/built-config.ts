import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { builtPath } from './built-folder';

const built = z.object({ config: z.looseObject({ experimental: z.looseObject({}) }) });

/**
 * Gives Next the settings that its build recorded, as its own standalone server does. It would
 * otherwise load a compiler to read `next.config.ts`, and keep it.
 */
export function reuseBuiltConfig(): void {
  const { config } = built.parse(
    JSON.parse(readFileSync(builtPath('required-server-files.json'), 'utf8')),
  );
  // That check needs a query, which no shared page is shown. No CDN may keep such a reply instead.
  config.experimental.validateRSCRequestHeaders = false;
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}
