import { createReadStream } from 'node:fs';
import { z } from 'zod';
import { fileOf } from '../../../src/monomer/backend/content/file-addresses';
import {
  contentTypeIdOf,
  link,
  type Content,
} from '../../../src/monomer/backend/content/resources';
import { findAssetFile } from '../../../src/monomer/backend/content/transfer/asset-folder';
import type { Connection } from '../../../src/monomer/engine/connection';
import { managementClient, type Management } from '../../../src/monomer/engine/management';
import { onlyLocalesOut } from '../../../src/monomer/engine/stored-entries';
import { isEntry, keyOf, type Item } from './bundle';
import type { Move } from './plan';

/** Writes items at the versions that the plan saw, so that an edit made since stops it. */
export class Sender {
  private readonly management: Management;
  private readonly versions = new Map<string, number>();

  constructor(
    private readonly connection: Connection,
    token: string,
    /** Holds the files of the assets, as an export does. */
    private readonly folder: string,
  ) {
    this.management = managementClient(connection, token);
  }

  async save(move: Move): Promise<void> {
    const { item } = move;
    const { fields, metadata, sys } = item.draft;
    const type = contentTypeIdOf(item.draft);
    if (type)
      return this.put(move, '', { fields, metadata }, { 'X-Contentful-Content-Type': type });

    const file: Record<string, unknown> = {};
    for (const [locale, value] of Object.entries(fields.file ?? {}))
      file[locale] = await this.uploaded(value);
    await this.put(move, '', { fields: { ...fields, ...(fields.file && { file }) }, metadata });
    for (const locale of Object.keys(file).filter((each) => fileOf(file[each])?.uploadFrom)) {
      const saved = await this.management.asset.get({ assetId: sys.id });
      const processed = await this.management.asset.processForLocale({}, saved, locale);
      this.versions.set(keyOf(item), processed.sys.version);
    }
  }

  /** A language that was withdrawn over there stays so. */
  publish(move: Move): Promise<void> {
    const locales = move.present && onlyLocalesOut(move.present.draft.sys);
    return this.put(move, '/published', locales && { add: { fields: { '*': locales } } });
  }

  /** A file of which the store has only an address keeps that. */
  private async uploaded(value: unknown): Promise<unknown> {
    const file = fileOf(value);
    const source = file?.url && (await findAssetFile(this.folder, file.url));
    if (!file || !source) return value;
    const upload: unknown = await this.management.upload.create(
      {},
      { file: createReadStream(source) },
    );
    const { sys } = z.object({ sys: z.object({ id: z.string() }) }).parse(upload);
    const { fileName, contentType } = file;
    return { fileName, contentType, uploadFrom: link('Upload', sys.id) };
  }

  private addressOf(item: Item): string {
    const { spaceId, environment } = this.connection;
    const collection = isEntry(item) ? 'entries' : 'assets';
    return `/spaces/${spaceId}/environments/${environment}/${collection}/${item.draft.sys.id}`;
  }

  private async put(
    { item, present }: Move,
    action: string,
    body?: object,
    more: Record<string, string> = {},
  ): Promise<void> {
    const version = this.versions.get(keyOf(item)) ?? present?.draft.sys.version;
    const headers = { ...more, ...(version && { 'X-Contentful-Version': version }) };
    const { sys } = await this.management.raw.put<Content>(this.addressOf(item) + action, body, {
      headers,
    });
    this.versions.set(keyOf(item), sys.version);
  }
}
