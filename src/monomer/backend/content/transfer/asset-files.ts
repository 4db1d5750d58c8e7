// The bytes of an import's assets, which are stored before its transaction.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { TooLargeError, type Bytes } from '../../../shared/body';
import { messageOf, UserError } from '../../../shared/user-error';
import type { Sql } from '../../database/tables';
import { download } from '../../files/download';
import type { StoredBytes } from '../../files/file-store';
import {
  findFile,
  measure,
  registerFile,
  removeIfUnused,
  unregisterFiles,
} from '../assets/stored-files';
import { addressFor, fileOf, type AssetFile } from '../file-addresses';
import { serviceLimits } from '../limits';
import type { Content } from '../resources';
import type { ContentService } from '../service';
import { findAssetFile } from './asset-folder';

export interface MissingFile {
  assetId: string;
  address: string;
  /** Why a download failed. */
  cause?: string;
}

type Gathered = StoredBytes & Pick<AssetFile, 'details'> & { isNew: boolean };

const parallelFiles = 6;

function filesOf(asset: Content): { locale: string; file: AssetFile; address: string }[] {
  return Object.entries(asset.fields.file ?? {}).flatMap(([locale, value]) => {
    const file = fileOf(value);
    const address = file?.url ?? file?.upload;
    return file && address ? { locale, file, address } : [];
  });
}

export class AssetFiles {
  readonly missing = new Map<string, MissingFile>();
  private readonly gathered = new Map<string, Gathered>();
  /** A draft and its published copy share the address of a file that they share. */
  private readonly urls = new Map<string, string>();
  private readonly failures = new Map<string, string>();
  private readonly beganAt = Date.now();

  constructor(
    private readonly service: ContentService,
    private readonly source: { folder: string; mayDownload: boolean },
  ) {}

  async gather(assets: readonly Content[]): Promise<void> {
    const wanted = new Map(assets.flatMap(filesOf).map(({ address, file }) => [address, file]));
    const queue = wanted.entries();
    const work = async (): Promise<void> => {
      for (const [address, file] of queue) await this.gatherOne(address, file);
    };
    const outcomes = await Promise.allSettled(Array.from({ length: parallelFiles }, work));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  /** The asset with our address for each file at hand. The others keep theirs. */
  async attach(sql: Sql, asset: Content): Promise<Content> {
    const assetId = asset.sys.id;
    const attached: Record<string, AssetFile> = {};
    for (const { locale, file, address } of filesOf(asset)) {
      const { upload, uploadFrom, ...kept } = file;
      // Keeping the token keeps the address, across a second import and across machines.
      const [, token] = /\/([\da-f]{32})\/[^/]+$/.exec(address) ?? [];
      const bytes = this.gathered.get(address);
      const held = token && (await findFile(sql, token))?.address;
      if (bytes) {
        const key = `${assetId} ${address}`;
        const url =
          this.urls.get(key) ?? (await registerFile(sql, bytes, { assetId, file, token }));
        this.urls.set(key, url);
        attached[locale] = { ...kept, url, details: bytes.details };
      } else if (held && held === addressFor(assetId, token, file.fileName)) {
        attached[locale] = { ...kept, url: held };
      } else {
        this.missing.set(address, { assetId, address, cause: this.failures.get(address) });
      }
    }
    if (Object.keys(attached).length === 0) return asset;
    return { ...asset, fields: { ...asset.fields, file: { ...asset.fields.file, ...attached } } };
  }

  /** Takes back the addresses and the bytes that a failed import brought. */
  async discard(): Promise<void> {
    const urls = [...this.urls.values()];
    if (urls.length > 0) {
      await this.service.database.write((sql) => unregisterFiles(sql, urls, this.beganAt));
    }
    for (const { hash, isNew } of this.gathered.values()) {
      if (isNew) await removeIfUnused(this.service, hash);
    }
  }

  private async gatherOne(address: string, file: AssetFile): Promise<void> {
    const local = await findAssetFile(this.source.folder, address);
    if (local) return this.keep(address, file, readWhole(local));
    if (!this.source.mayDownload) return;
    await this.keep(
      address,
      file,
      download(address, serviceLimits.fileBytes, this.service.destinations),
    ).catch((error: unknown) => this.failures.set(address, messageOf(error)));
  }

  private async keep(address: string, file: AssetFile, bytes: Bytes): Promise<void> {
    const { files } = this.service;
    const stored = await files.put(bytes);
    const isDescribed = file.details?.size === stored.size;
    const details = isDescribed ? file.details : await measure(files, stored, file.contentType);
    this.gathered.set(address, { ...stored, details });
  }
}

async function* readWhole(file: string): Bytes {
  try {
    const { size } = await stat(file);
    if (size > serviceLimits.fileBytes) throw new TooLargeError(size, serviceLimits.fileBytes);
    const bytes: Bytes = createReadStream(file);
    yield* bytes;
  } catch (error) {
    throw new UserError(`Nothing was imported: ${file} cannot be read. ${messageOf(error)}`);
  }
}
