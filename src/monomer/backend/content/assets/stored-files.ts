// The `files` table: which token leads to which bytes.
import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import sharp from 'sharp';
import { isAmong } from '../../database/portable';
import type { FileTable, Sql, Tables } from '../../database/tables';
import type { FileStore, StoredBytes } from '../../files/file-store';
import { addressFor, addressTail, tokenOf, type AssetFile } from '../file-addresses';
import { serviceLimits } from '../limits';
import type { ContentService, SpaceScope } from '../service';
import { fileTokenField } from '../store/field-values';
import { trashedFiles } from '../trash/files';

/** How long an upload, or a file that no asset has any more, is kept. */
export const unusedFileLifeMs = 24 * 60 * 60 * 1000;

export function newToken(): string {
  return randomBytes(16).toString('hex');
}

export function findFile(sql: Sql, token: string): Promise<FileTable | undefined> {
  return sql.selectFrom('files').selectAll().where('token', '=', token).executeTakeFirst();
}

export async function findUpload(sql: Sql, id: string): Promise<FileTable | undefined> {
  const found = await findFile(sql, id);
  return found?.address === null ? found : undefined;
}

/** The file at a public address of this space, under whichever host that was handed out. */
export async function findOwnFile(scope: SpaceScope, url: string): Promise<FileTable | undefined> {
  const address = addressTail(url);
  if (!url.endsWith(`/${scope.spaceId}${address}`)) return undefined;
  const found = await findFile(scope.sql, tokenOf(address) ?? '');
  return found?.address === address ? found : undefined;
}

function holdersOf(
  builder: ExpressionBuilder<Tables, 'files'>,
): SelectQueryBuilder<Tables, 'files' | 'field_values', { record: number }> {
  return builder
    .selectFrom('field_values')
    .select('record')
    .whereRef('text', '=', 'files.token')
    .where('field', '=', fileTokenField);
}

function isInUse(builder: ExpressionBuilder<Tables, 'files'>): Expression<SqlBool> {
  return builder.exists(holdersOf(builder));
}

/** What is staged, or left of a deleted environment, has no model, and so nothing can protect it. */
function isInOpenUse(builder: ExpressionBuilder<Tables, 'files'>): Expression<SqlBool> {
  return builder.exists(
    holdersOf(builder)
      .innerJoin('records', 'records.key', 'field_values.record')
      .innerJoin('model_revisions', 'model_revisions.environment', 'records.environment'),
  );
}

/** A file is served for as long as some asset has it, in any environment. */
export function findServedFile(
  sql: Sql,
  address: string,
  mayBeEarlier: boolean,
): Promise<FileTable | undefined> {
  return sql
    .selectFrom('files')
    .selectAll()
    .where('token', '=', tokenOf(address) ?? '')
    .where('address', '=', address)
    .$if(!mayBeEarlier, (query) => query.where(isInOpenUse))
    .executeTakeFirst();
}

export async function measure(
  files: FileStore,
  { hash, size }: StoredBytes,
  contentType: string,
): Promise<AssetFile['details']> {
  if (!contentType.startsWith('image/') || size > serviceLimits.imageBytes) return { size };
  const bytes = await buffer(files.read(hash));
  try {
    const { autoOrient } = await sharp(bytes, { limitInputPixels: false }).metadata();
    return { size, image: { width: autoOrient.width, height: autoOrient.height } };
  } catch {
    // A picture in a format that cannot be read here is still a file.
    return { size };
  }
}

/** Gives bytes their address as a file of an asset. */
export async function registerFile(
  sql: Sql,
  { hash, size }: StoredBytes,
  owner: { assetId: string; file: AssetFile; token?: string },
): Promise<string> {
  const { assetId, file, token = newToken() } = owner;
  const address = addressFor(assetId, token, file.fileName);
  const taken = await findFile(sql, token);
  if (taken) {
    const isSame = taken.hash === hash && taken.address === address;
    return isSame ? address : registerFile(sql, { hash, size }, { assetId, file });
  }
  await sql
    .insertInto('files')
    .values({ token, hash, size, address, content_type: file.contentType, created_at: Date.now() })
    .execute();
  return address;
}

/** Takes back those of the addresses that were given since then, and that no asset has. */
export async function unregisterFiles(
  sql: Sql,
  addresses: readonly string[],
  since: number,
): Promise<void> {
  const tokens = addresses.flatMap((address) => tokenOf(address) ?? []);
  await sql
    .deleteFrom('files')
    .where((row) => isAmong(row.ref('token'), tokens))
    .where('created_at', '>=', since)
    .where((builder) => builder.not(isInUse(builder)))
    .execute();
}

export async function removeIfUnused(service: ContentService, hash: string): Promise<void> {
  const uses = service.database.reader.selectFrom('files').select('token').where('hash', '=', hash);
  if (!(await uses.executeTakeFirst())) await service.files.remove(hash);
}

/** Frees the space of expired uploads and of files that no asset has or has had. */
export async function sweepFiles(service: ContentService, now = Date.now()): Promise<void> {
  const cutoff = now - unusedFileLifeMs;
  const dropped = await service.database.write((sql) =>
    sql
      .deleteFrom('files')
      .where('token', 'not in', trashedFiles(sql))
      .where('created_at', '<', cutoff)
      .where((builder) => builder.not(isInUse(builder)))
      .where(
        'token',
        'not in',
        sql.selectFrom('records').select('id').where('kind', '=', 'FormerFile'),
      )
      .returning('hash')
      .execute(),
  );
  const hashes = dropped.map(({ hash }) => hash);
  for await (const hash of service.files.olderThan(cutoff, hashes))
    await removeIfUnused(service, hash);
}
