// A backup is a gzipped tar: the manifest, pages of rows, secrets, files, and a checksum of them all.
import { z } from 'zod';

export const formatName = 'monomer-backup';
export const formatVersion = 1;

export const manifestName = 'manifest.json';
export const checksumName = 'checksum';

/** No other name is read, so none can lead out of its folder. */
export const memberNames = {
  rows: /^tables\/([a-z_][a-z0-9_]{0,62})\/\d{1,9}\.json$/,
  secret: /^secrets\/([A-Z_]{1,64})$/,
  file: /^files\/([0-9a-f]{64})$/,
};

/** Of a member that is read into memory. */
export const mostMemberBytes = 400 * 1024 * 1024;

export const manifestSchema = z.object({
  format: z.literal(formatName),
  version: z.number(),
  createdAt: z.iso.datetime(),
  /** The steps of the store's schema that its rows are shaped by. */
  steps: z.array(z.string()),
  lastKeys: z.record(z.string(), z.int()),
});

export type Manifest = z.infer<typeof manifestSchema>;
