// The validations that need the record that a value links to.
import type { Validation } from '../../../contracts/content-type';
import { notAmong, outside, type Breach } from '../../../contracts/values/rules';
import { fileOf } from '../assets/addresses';
import { mimetypeGroupOf } from '../../../contracts/mimetype-groups';
import { contentTypeIdOf, type Content } from '../resources';

export function needsTarget(rule: Validation): boolean {
  const lists = [rule.linkContentType ?? [], rule.linkMimetypeGroup ?? []];
  return lists.flat().length > 0 || Boolean(rule.assetFileSize ?? rule.assetImageDimensions);
}

/** An empty list allows anything. */
function allowed(names: string | string[] = []): string[] | undefined {
  return names.length > 0 ? [names].flat() : undefined;
}

export function targetBreaches(rule: Validation, target: Content): Breach[] {
  if (target.sys.type === 'Entry') {
    const types = allowed(rule.linkContentType);
    return notAmong('linkContentType', 'The content type', types, [contentTypeIdOf(target)]);
  }
  const files = Object.values(target.fields.file ?? {}).flatMap((value) => fileOf(value) ?? []);
  const groups = files.map(({ contentType }) => mimetypeGroupOf(contentType));
  const { width, height } = rule.assetImageDimensions ?? {};
  return [
    ...notAmong('linkMimetypeGroup', 'The kind of file', allowed(rule.linkMimetypeGroup), groups),
    ...files.flatMap(({ details }) => [
      ...outside('assetFileSize', 'The size in bytes', rule.assetFileSize, details?.size),
      ...outside('assetImageDimensions', 'The width', width, details?.image?.width),
      ...outside('assetImageDimensions', 'The height', height, details?.image?.height),
    ]),
  ];
}
