// What an editor may ask of the Management API. All else is refused.
import { z } from 'zod';
import { Refusal } from '../../engine/refusals';

/** No dot comes first, so no id can climb out of its path. */
const id = String.raw`(?!\.)[\w.-]{1,64}`;
const content = '(entries|assets)';
const inRelease = `(releases/${id}/)?`;

const allowed: [methods: string, path: string][] = [
  ['GET POST', `${inRelease}${content}`],
  ['GET PUT DELETE', `${inRelease}${content}/${id}`],
  ['PUT DELETE', `${inRelease}${content}/${id}/(published|archived)`],
  ['GET', `${inRelease}entries/${id}/references`],
  ['GET POST', `${inRelease}entries/${id}/comments`],
  ['PUT DELETE', `${inRelease}entries/${id}/comments/${id}`],
  ['GET', `${content}/${id}/snapshots(/${id})?`],
  ['PUT', `${inRelease}assets/${id}/files/${id}/process`],
  ['GET', 'public/(entries|assets|content_types)'],
  ['GET', '(locales|editor_interfaces|tags)'],
  ['PUT', `tags/${id}`],
  ['GET', `${inRelease}search`],
  ['GET', 'trash'],
  ['GET DELETE', `trash/${id}`],
  ['POST', `trash/${id}/restore`],
  ['POST', 'uploads'],
  ['POST', 'bulk_actions(/(publish|unpublish|validate))?'],
  ['GET', `bulk_actions(/actions)?/${id}`],
  ['GET POST', 'releases'],
  ['GET PUT DELETE', `releases/${id}`],
  ['PUT DELETE', `releases/${id}/(published|archived)`],
  ['POST', `releases/${id}/(validate|resolutions|reviews|revert|take_over)`],
  ['GET', `releases/${id}/(changes|affected|comments|actions/${id})`],
  ['GET POST', 'scheduled_actions'],
  ['GET PUT DELETE', `scheduled_actions/${id}`],
];

const rules = allowed.map(([methods, path]) => ({
  methods: methods.split(' '),
  pattern: new RegExp(`^/${path}$`),
}));

export function denied(message: string): Refusal {
  return new Refusal(403, 'AccessDenied', message);
}

/** `path` is as it was sent, not decoded. */
export function isAllowed(method: string, path: string): boolean {
  return rules.some(({ methods, pattern }) => methods.includes(method) && pattern.test(path));
}

interface PathParts {
  /** The release through which an entry or asset is reached. */
  release: string | undefined;
  collection: string;
  id: string | undefined;
  verb: string | undefined;
  sub: string | undefined;
}

export function partsOf(path: string): PathParts {
  const [whole = '', release] = /^\/releases\/([^/]+)(?=\/(?:entries|assets))/.exec(path) ?? [];
  const [, collection = '', id, verb, sub] = path.slice(whole.length).split('/');
  return { release, collection, id, verb, sub };
}

/** A request that the list above allows. */
export interface Asked extends PathParts {
  method: string;
  body: Record<string, unknown> | undefined;
  version: string | undefined;
  contentType: string | undefined;
}

const withFiles = z.object({ fields: z.object({ file: z.record(z.string(), z.unknown()) }) });

/** Whether an asset's body names an address for the CMS to download. */
export function asksForDownload(body: unknown): boolean {
  const files = Object.values(withFiles.safeParse(body).data?.fields.file ?? {});
  return files.some((file) => file instanceof Object && 'upload' in file);
}

const named = z.object({ id: z.string(), linkType: z.string(), version: z.unknown().optional() });
export type Named = z.infer<typeof named>;

/** Every link, at whatever depth, so that no reading of the body can find one that was not checked. */
export function linksIn(value: unknown): Named[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = named.safeParse(value).data;
  if (own && !new RegExp(`^${id}$`).test(own.id)) {
    throw new Refusal(400, 'BadRequest', 'A link has an id that nothing can have.');
  }
  return [...(own ? [own] : []), ...Object.values(value).flatMap(linksIn)];
}

const list = z.array(z.unknown());
const listing = z.object({ entities: z.union([list, z.object({ items: list })]) });

/** What a scheduled action, or else a bulk action or a release, would act on. */
export function namedIds(body: Record<string, unknown>, isSchedule: boolean): string[] {
  const ids = linksIn(isSchedule ? body.entity : body.entities).map((link) => link.id);
  if (isSchedule ? ids.length > 0 : listing.safeParse(body).success) return ids;
  const key = isSchedule
    ? '"entity" must link an entry, an asset or a release'
    : '"entities" must list links';
  throw new Refusal(400, 'BadRequest', `${key}.`);
}
