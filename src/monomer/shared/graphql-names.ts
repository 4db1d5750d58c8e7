// How Contentful turns the ids of a content model into GraphQL names.

const reservedTypeNames = new Set(
  `Query String Int Float Boolean ID JSON Never Location Circle Rectangle DateTime RichText Sys
   SysFilter Entry EntryCollection EntryFilter EntryOrder Asset AssetCollection AssetFilter
   AssetOrder AssetLinkingCollections ContentfulMetadata ContentfulMetadataFilter
   ContentfulMetadataTagsFilter ContentfulTag Dimension HexColor Quality ImageFormat
   ImageResizeFocus ImageResizeStrategy ImageTransformOptions ResourceLink ResourceSys
   ResourceLinkCollection`.split(/\s+/),
);

export function upperFirst(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** Splits at punctuation and changes of case, and around digits. */
function pascalCase(id: string): string {
  const words = id.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  return words.map((word) => upperFirst(word.toLowerCase())).join('');
}

/** `my-2content-type` gives `My2ContentType`. */
export function typeName(contentTypeId: string): string {
  const name = pascalCase(contentTypeId);
  return /^\d|^$/.test(name) || reservedTypeNames.has(name) ? `ContentType${name}` : name;
}

/** `hero_image` gives `heroImage`. */
export function fieldName(fieldId: string): string {
  return lowerFirst(pascalCase(fieldId));
}

/** The root field that lists a type's entries. */
export function collectionName(contentTypeId: string): string {
  return `${lowerFirst(typeName(contentTypeId))}Collection`;
}
