import type { ContentType } from '../../../shared/content-type';
import type { ValueType } from './conditions';

/** An asset's fields as a content type, so that assets share the code of entries. */
export const assetType: ContentType = {
  sys: { id: 'Asset' },
  name: 'Asset',
  fields: [
    { id: 'title', name: 'Title', type: 'Symbol', localized: true },
    { id: 'description', name: 'Description', type: 'Text', localized: true },
    { id: 'file', name: 'File', type: 'Object', localized: true },
  ],
};

/** What assets are filtered and ordered by. GraphQL names each by the last part of its path. */
export const assetPaths = new Map<string, ValueType>([
  ['title', 'text'],
  ['description', 'text'],
  ['file', 'other'],
  ['file.url', 'text'],
  ['file.fileName', 'text'],
  ['file.contentType', 'text'],
  ['file.details.size', 'number'],
  ['file.details.image.width', 'number'],
  ['file.details.image.height', 'number'],
]);
