import { createHash } from 'node:crypto';
import { fileOf } from '../../../src/monomer/backend/content/file-addresses';
import { contentTypeIdOf, type Content } from '../../../src/monomer/backend/content/resources';
import { isRecord, mapValues } from '../../../src/monomer/shared/values/json';

function sortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** Each store gives a file an address of its own. */
function withoutAddress(value: unknown): unknown {
  const file = fileOf(value);
  return file && [file.fileName, file.contentType, file.details?.size];
}

/** Of what an entry or asset says, whatever its versions, dates and state. */
export function digestOf(content: Content): string {
  const { fields, sys, metadata } = content;
  const file = sys.type === 'Asset' && fields.file && mapValues(fields.file, withoutAddress);
  const filled = Object.entries({ ...fields, ...(file && { file }) }).filter(
    ([, values]) => Object.keys(values).length > 0,
  );
  const tags = metadata?.tags?.map(({ sys }) => sys.id) ?? [];
  const text = JSON.stringify(
    [contentTypeIdOf(content), Object.fromEntries(filled), tags],
    sortedKeys,
  );
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}
