import { comparableFilters, orderValues, textFilters } from './filter-fields';

export const sysOrder = ['id', 'publishedAt', 'firstPublishedAt', 'publishedVersion'].flatMap(
  (name) => orderValues(`sys_${name}`),
);

export const pagingArguments = 'skip: Int = 0, limit: Int = 100, preview: Boolean, locale: String';

export function collectionType(name: string, item: string): string {
  return `type ${name} { total: Int! skip: Int! limit: Int! items: [${item}]! }`;
}

export function filterType(name: string, fields: readonly string[]): string {
  return `input ${name} {
    sys: SysFilter
    contentfulMetadata: ContentfulMetadataFilter
    ${fields.join('\n')}
    OR: [${name}]
    AND: [${name}]
  }`;
}

const assetTexts = ['title', 'description', 'url', 'contentType', 'fileName'];
const assetNumbers = ['size', 'width', 'height'];

/** The part of the schema that is the same for every content model. */
export const builtInTypes = `
  scalar DateTime
  scalar Dimension
  scalar HexColor
  scalar Quality
  scalar JSON
  scalar Circle
  scalar Rectangle

  type Location { lat: Float lon: Float }

  type Sys {
    id: String!
    spaceId: String!
    environmentId: String!
    publishedAt: DateTime
    firstPublishedAt: DateTime
    publishedVersion: Int
    locale: String
  }
  input SysFilter {
    ${textFilters('id').join('\n')}
    ${comparableFilters('publishedAt', 'DateTime').join('\n')}
    ${comparableFilters('firstPublishedAt', 'DateTime').join('\n')}
    ${comparableFilters('publishedVersion', 'Float').join('\n')}
  }

  type ContentfulTag { id: String name: String }
  type ContentfulMetadata { tags: [ContentfulTag]! }
  input ContentfulMetadataFilter { tags_exists: Boolean tags: ContentfulMetadataTagsFilter }
  input ContentfulMetadataTagsFilter {
    id_contains_all: [String]
    id_contains_some: [String]
    id_contains_none: [String]
  }

  type ResourceSys { urn: String! linkType: String! }
  type ResourceLink { sys: ResourceSys! }
  ${collectionType('ResourceLinkCollection', 'ResourceLink')}

  interface Entry { sys: Sys! contentfulMetadata: ContentfulMetadata! }
  ${collectionType('EntryCollection', 'Entry')}
  ${filterType('EntryFilter', [])}
  enum EntryOrder { ${sysOrder.join(' ')} }

  enum ImageFormat { JPG JPG_PROGRESSIVE PNG PNG8 WEBP AVIF }
  enum ImageResizeStrategy { FIT PAD FILL SCALE CROP THUMB }
  enum ImageResizeFocus {
    CENTER TOP TOP_RIGHT RIGHT BOTTOM_RIGHT BOTTOM BOTTOM_LEFT LEFT TOP_LEFT FACE FACES
  }
  input ImageTransformOptions {
    width: Dimension
    height: Dimension
    quality: Quality
    cornerRadius: Int
    resizeStrategy: ImageResizeStrategy
    resizeFocus: ImageResizeFocus
    backgroundColor: HexColor
    format: ImageFormat
  }

  type Asset {
    sys: Sys!
    contentfulMetadata: ContentfulMetadata!
    title(locale: String): String
    description(locale: String): String
    contentType(locale: String): String
    fileName(locale: String): String
    size(locale: String): Int
    url(transform: ImageTransformOptions, locale: String): String
    width(locale: String): Int
    height(locale: String): Int
    linkedFrom(allowedLocales: [String]): AssetLinkingCollections
  }
  ${collectionType('AssetCollection', 'Asset')}
  ${filterType('AssetFilter', [
    ...assetTexts.flatMap(textFilters),
    ...assetNumbers.flatMap((name) => comparableFilters(name, 'Int')),
  ])}
  enum AssetOrder {
    ${['url', 'contentType', 'fileName', ...assetNumbers].flatMap(orderValues).join(' ')}
    ${sysOrder.join(' ')}
  }
`;
