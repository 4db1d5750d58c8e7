// Reads a whole backup, and changes nothing.
import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import type { Bytes } from '../../shared/body';
import { messageOf, UserError } from '../../shared/user-error';
import { codeOf } from '../database/faults';
import type { Layout } from '../database/layout';
import { pageSchema, type Page } from '../database/pages';
import { newerWriter, stepName } from '../database/schema';
import { readArchive } from './archive';
import {
  formatVersion,
  manifestName,
  manifestSchema,
  memberNames,
  mostMemberBytes,
  type Manifest,
} from './format';

export interface Contents {
  manifest: Manifest;
  rows: number;
  /** Those that have rows. */
  tables: Set<string>;
  files: number;
  secrets: Map<string, string>;
}

interface Readable {
  name: string;
  size: number;
  bytes: Bytes;
}

function textOf({ name, size, bytes }: Readable, most: number): Promise<string> {
  if (size > most) throw new Error(`${name} is too large`);
  return text(bytes);
}

export async function pageOf(member: Readable): Promise<Page> {
  const page = pageSchema.safeParse(JSON.parse(await textOf(member, mostMemberBytes))).data;
  if (page?.rows.every((row) => row.length === page.columns.length)) return page;
  throw new Error(`${member.name} is no page of rows`);
}

async function manifestOf(member: Readable, layout: Layout): Promise<Manifest> {
  if (member.name !== manifestName) throw new Error('It does not begin with a manifest.');
  const stated: unknown = JSON.parse(await textOf(member, 100_000));
  const { version } = manifestSchema.pick({ format: true, version: true }).parse(stated);
  const manifest = version <= formatVersion ? manifestSchema.parse(stated) : undefined;
  const steps = manifest?.steps.map(stepName) ?? [];
  const writer = manifest ? newerWriter(steps, layout) : 'Monomer';
  if (manifest && !writer) return { ...manifest, steps };
  throw new UserError(`A newer version of ${writer} wrote it. Upgrade first.`);
}

async function checkMember(member: Readable, contents: Contents): Promise<void> {
  const [, secret] = memberNames.secret.exec(member.name) ?? [];
  const [, hash] = memberNames.file.exec(member.name) ?? [];
  const [, table] = memberNames.rows.exec(member.name) ?? [];
  if (secret) {
    contents.secrets.set(secret, await textOf(member, 10_000));
  } else if (hash) {
    const digest = createHash('sha256');
    for await (const chunk of member.bytes) digest.update(chunk);
    if (digest.digest('hex') !== hash) throw new Error(`${member.name} has other bytes`);
    contents.files++;
  } else if (table) {
    contents.tables.add(table);
    contents.rows += (await pageOf(member)).rows.length;
  } else {
    throw new Error(`${JSON.stringify(member.name)} does not belong in it`);
  }
}

function explain(error: unknown, hasManifest: boolean): string {
  if (error instanceof UserError) return error.message;
  if (['ENOENT', 'EACCES', 'EISDIR'].includes(codeOf(error))) return messageOf(error);
  const isCutShort = messageOf(error) === 'unexpected end of file';
  if (hasManifest || isCutShort) return `It is cut short or damaged: ${messageOf(error)}.`;
  return 'It is not a backup that "monomer backup" wrote.';
}

export async function checkBackup(file: string, layout: Layout): Promise<Contents> {
  let contents: Contents | undefined;
  try {
    for await (const member of readArchive(file)) {
      if (contents) await checkMember(member, contents);
      else
        contents = {
          manifest: await manifestOf(member, layout),
          rows: 0,
          tables: new Set(),
          files: 0,
          secrets: new Map(),
        };
    }
    if (!contents) throw new Error('It is empty.');
    return contents;
  } catch (error) {
    throw new UserError(explain(error, Boolean(contents)));
  }
}
