// A replaced file is kept for its asset's history, and the backend gives it to the site alone.
import { createHmac } from 'node:crypto';

export const earlierFileHeader = 'x-monomer-earlier-file';

/** It opens one file, so a hosted CMS that is sent it learns nothing. */
export function earlierFileKey(address: string, previewToken: string): string {
  const token = address.split('/').at(-2) ?? '';
  return createHmac('sha256', previewToken).update(`earlier file ${token}`).digest('base64url');
}
