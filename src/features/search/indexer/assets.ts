import { z } from 'zod';
import { siteAsset } from '../../../monomer/engine/content/assets';
import { locales } from '../indexes';
import { aliasOf, byLocale, inEachLocale, sortKeys, text, texts, type Node } from './nodes';
import type { Source } from './source';

const selection = `contentType ${['title', 'description', 'url'].map((id) => inEachLocale(id)).join(' ')}
  linkedFrom(allowedLocales: ${JSON.stringify(locales)}) {
    entries: entryCollection(limit: 1) { total }
    documents: documentCollection(limit: 1) { total }
  }`;

const total = z.object({ total: z.number() });
const uses = z.object({ entries: total, documents: total });

/** A file that nothing published shows yet may be meant for a document, so it waits. */
function isPublic(node: Node): boolean {
  const { entries, documents } = uses.parse(node.linkedFrom);
  const isPicture = text(node.contentType)?.startsWith('image/') ?? false;
  return documents.total === 0 && (isPicture || entries.total > 0);
}

export const assets: Source = {
  types: ['asset'],
  index: 'assets',
  async records(ids, { cms }) {
    const nodes = await cms.read({ type: 'asset', selection }, ids);
    return nodes.filter(isPublic).map((node) => ({
      objectID: node.sys.id,
      name: texts(node, 'title'),
      description: texts(node, 'description'),
      contentType: node.contentType,
      url: byLocale((locale) => {
        const file = { ...node, url: node[aliasOf('url', locale)] };
        return siteAsset(file, cms.connection.assetOrigins)?.url;
      }),
      sort: sortKeys(texts(node, 'title'), node.sys.id),
    }));
  },
};
