// Which files of an asset visitors may have.
import { parse, type DocumentNode } from 'graphql';
import type { SiteConfig } from '../site-config';
import { siteAsset } from './assets';
import type { Reply } from './client';
import { batchReply } from './replies';

type Query = (document: DocumentNode, variables: Record<string, unknown>) => Promise<Reply>;

const documents = new WeakMap<SiteConfig, DocumentNode>();

function filesQuery(config: SiteConfig): DocumentNode {
  const urls = config.locales.map(({ code }, index) => `url${index}: url(locale: "${code}")`);
  const document =
    documents.get(config) ??
    parse(`query AssetFiles($id: String, $preview: Boolean) {
      batch: assetCollection(where: { sys: { id: $id } }, limit: 1, preview: $preview) {
        items { sys { id } ${urls.join(' ')} }
      }
    }`);
  documents.set(config, document);
  return document;
}

/** The paths on this site of an asset's files, the default locale's first. */
export async function filesOf(
  id: string,
  query: Query,
  config: SiteConfig,
  assetOrigins: readonly string[],
): Promise<string[]> {
  const [asset] = batchReply.parse((await query(filesQuery(config), { id })).data).batch.items;
  if (!asset) return [];
  return config.locales.flatMap(
    (_, index) => siteAsset({ ...asset, url: asset[`url${index}`] }, assetOrigins)?.url ?? [],
  );
}
