// A file of ours is stored as `/asset/token/name`. Host and space are added on the way out.
import { z } from 'zod';
import { focalPoint } from '../../shared/focal-point';
import { withoutAccents } from '../../shared/fold';
import { isRecord, mapValues } from '../../shared/values/json';
import { linkSchema, type Resource } from './resources';

const storedAddress = /^\/[\w.-]+\/([\da-f]{32})\/[\w.-]+$/;
const webAddress = /^(https?:)?\/\/[^/]/i;
const maxNameLength = 120;

export const fileSchema = z.looseObject({
  fileName: z.string().min(1).max(1000),
  contentType: z.string().max(256),
  url: z
    .string()
    .refine((url) => webAddress.test(url) || storedAddress.test(url), 'This is no web address.')
    .optional(),
  upload: z.string().optional(),
  uploadFrom: linkSchema.optional(),
  details: z
    .looseObject({
      size: z.number().optional(),
      image: z
        .looseObject({ width: z.number(), height: z.number(), focus: focalPoint.optional() })
        .optional(),
    })
    .optional(),
});

export type AssetFile = z.infer<typeof fileSchema>;

export function fileOf(value: unknown): AssetFile | undefined {
  return fileSchema.safeParse(value).data;
}

export function addressFor(assetId: string, token: string, fileName: string): string {
  const plain = withoutAccents(fileName.normalize('NFKD'));
  const name = plain
    .replace(/[^\w.-]/g, '_')
    .slice(-maxNameLength)
    .replace(/^\.*$/, 'file');
  return `/${assetId}/${token}/${name}`;
}

/** The last three parts of an address, which say which file it is, whoever serves it. */
export function addressTail(url: string): string {
  return `/${url.split('/').slice(-3).join('/')}`;
}

/** Nothing, unless the address is one of ours in its stored form. */
export function tokenOf(address: string): string | undefined {
  return storedAddress.exec(address)?.[1];
}

/** With no scheme, unless an imported address came with one. */
export function publicAddress(url: string, place: { host: string; spaceId: string }): string {
  return tokenOf(url) ? `//${place.host}/${place.spaceId}${url}` : url;
}

export function withPublicAddresses(
  asset: Resource,
  place: { host: string; spaceId: string },
): Resource {
  const { fields } = asset;
  if (!isRecord(fields) || !isRecord(fields.file)) return asset;
  const file = mapValues(fields.file, (each) =>
    isRecord(each) && typeof each.url === 'string'
      ? { ...each, url: publicAddress(each.url, place) }
      : each,
  );
  return { ...asset, fields: { ...fields, file } };
}
