// What this store last had in common with another, which tells on which side an item has changed.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { fileOf } from '../../../src/monomer/backend/content/file-addresses';
import { contentTypeIdOf, type Content } from '../../../src/monomer/backend/content/resources';
import { isRecord, mapValues } from '../../../src/monomer/shared/values/json';
import { replaceFile } from '../save-files';
import type { Settings } from '../settings';
import { keyOf, type Item } from './bundle';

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

/** Digests by the keys of items. */
export type Common = Record<string, string>;

function fileIn({ dataDir, connection }: Settings): string {
  return path.join(dataDir, 'common', `${connection.environment}.json`);
}

export function readCommon(settings: Settings): Common {
  const file = fileIn(settings);
  if (!existsSync(file)) return {};
  return z.record(z.string(), z.string()).parse(JSON.parse(readFileSync(file, 'utf8')));
}

export function noteCommon(settings: Settings, items: readonly Item[]): Promise<void> {
  const digests = Object.fromEntries(items.map((item) => [keyOf(item), digestOf(item.draft)]));
  return replaceFile(fileIn(settings), JSON.stringify({ ...readCommon(settings), ...digests }));
}
