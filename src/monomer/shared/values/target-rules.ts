// The validations that need the record that a value links to.
import { z } from 'zod';
import type { Validation } from '../content-type';
import { mimetypeGroupOf } from '../mimetype-groups';
import { notAmong, outside, type Breach } from './rules';

/** An entry or an asset. */
export interface Linked {
  sys: { type: string; contentType?: { sys: { id: string } } };
  fields: { file?: Readonly<Record<string, unknown>> };
}

const measuredFile = z.object({
  contentType: z.string(),
  details: z
    .object({
      size: z.number().optional(),
      image: z.object({ width: z.number(), height: z.number() }).optional(),
    })
    .optional()
    .catch(undefined),
});

export function needsTarget(rule: Validation): boolean {
  const lists = [rule.linkContentType ?? [], rule.linkMimetypeGroup ?? []];
  return lists.flat().length > 0 || Boolean(rule.assetFileSize ?? rule.assetImageDimensions);
}

/** An empty list allows anything. */
function allowed(names: string | string[] = []): string[] | undefined {
  return names.length > 0 ? [names].flat() : undefined;
}

export function targetBreaches(rule: Validation, target: Linked): Breach[] {
  if (target.sys.type === 'Entry') {
    const types = allowed(rule.linkContentType);
    return notAmong('linkContentType', 'The content type', types, [target.sys.contentType?.sys.id]);
  }
  const files = Object.values(target.fields.file ?? {}).flatMap(
    (value) => measuredFile.safeParse(value).data ?? [],
  );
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
