// Reads Contentful's export format into the documents that the store keeps.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { contentTypeSchema } from '../../../shared/content-type';
import { releaseLimits, type ReleaseItem } from '../../../shared/releases';
import { parseDate } from '../../../shared/values/dates';
import { isRecord, listOf } from '../../../shared/values/json';
import { describeProblem, problemsOf, type Problem } from '../errors';
import {
  contentSchema,
  editorInterfaceSchema,
  idSchema,
  linkSchema,
  localeSchema,
  namedSchema,
  type Content,
  type ContentKind,
  type Kind,
  type Resource,
  type Resources,
  type Sys,
} from '../resources';
import { webhookSchema } from '../webhooks/definition';

interface Publishable {
  contentTypes: Resources['ContentType'][];
  entries: Resources['Entry'][];
  assets: Resources['Asset'][];
}

export interface ExportedRelease {
  id: string;
  title: string;
  items: { action: ReleaseItem['action']; copy: Content; base: Content | undefined }[];
}

export interface ExportFile extends Publishable {
  tags: Resources['Tag'][];
  editorInterfaces: Resources['EditorInterface'][];
  locales: Resources['Locale'][];
  webhooks: Resources['WebhookDefinition'][];
  roles: Resources['Role'][];
  /** Monomer's addition to the format: what is live of the items that have changed since. */
  publishedVersions: Publishable;
  /** Another: the releases that have yet to go out. */
  openReleases: ExportedRelease[];
  /** The items that do not say when they were last changed. */
  undated: ReadonlySet<Resource>;
  /** Every other section. */
  extras: Record<string, unknown>;
}

const version = z
  .int()
  .min(0)
  .max(2 ** 30)
  .optional();
const date = z
  .string()
  .refine((text) => parseDate(text) !== undefined, 'This is no ISO 8601 date.');

const sysSchema = z.looseObject({
  id: idSchema,
  version,
  publishedVersion: version,
  publishedCounter: version,
  revision: version,
  archivedVersion: version,
  createdAt: date.optional(),
  updatedAt: date.optional(),
  publishedAt: date.optional(),
  firstPublishedAt: date.optional(),
  archivedAt: date.optional(),
  contentType: linkSchema.optional(),
});

/** Fills in what a hand-written file leaves out, and drops where the item came from. */
function storedSys(type: Kind, { space, environment, ...sys }: z.infer<typeof sysSchema>): Sys {
  const { createdAt = new Date().toISOString(), updatedAt = createdAt } = sys;
  // An export made with a delivery token holds published items, with a revision and no version.
  const revision = sys.version === undefined && Number(sys.revision) > 0 ? 1 : undefined;
  const publishedVersion = sys.publishedVersion ?? revision;
  const { publishedAt = updatedAt, publishedCounter = revision ? Number(sys.revision) : 1 } = sys;
  const { firstPublishedAt = sys.createdAt ?? publishedAt } = sys;
  return {
    ...sys,
    type,
    createdAt,
    updatedAt,
    version: sys.version ?? (publishedVersion ?? sys.archivedVersion ?? 0) + 1,
    ...(publishedVersion !== undefined && {
      publishedVersion,
      publishedCounter,
      publishedAt,
      firstPublishedAt,
    }),
  };
}

const needsOwnId: readonly Kind[] = ['ContentType', 'Entry', 'Asset', 'Tag'];

/** Settings may come with no id. One made from their content is the same in a second import. */
function sysOf(kind: Kind, item: Record<string, unknown>): unknown {
  const given = Object.entries(isRecord(item.sys) ? item.sys : {});
  const sys = Object.fromEntries(given.filter(([, value]) => value !== null));
  if (needsOwnId.includes(kind) || sys.id) return sys;
  return {
    ...sys,
    id: createHash('sha256').update(JSON.stringify(item)).digest('hex').slice(0, 22),
  };
}

export function describeItem(section: string, id: unknown, problem: Problem): string {
  return `${section} ${JSON.stringify(id)}, ${describeProblem(problem)}`;
}

class Sections {
  readonly problems: string[] = [];
  readonly undated = new Set<Resource>();

  read<Body>(
    list: unknown,
    name: string,
    kind: Kind,
    schema: z.ZodType<Body>,
  ): (Resource & Body)[] {
    if (list !== undefined && list !== null && !Array.isArray(list)) {
      this.problems.push(`${name} must be a list.`);
    }
    return listOf(list).flatMap((sent, index) => {
      const item = isRecord(sent) ? sent : {};
      const head = z.object({ sys: sysSchema }).safeParse({ sys: sysOf(kind, item) });
      const body = schema.safeParse(sent);
      if (head.success && body.success) {
        const { sys } = head.data;
        const read = { ...item, ...body.data, sys: storedSys(kind, sys) };
        if (!sys.updatedAt && !sys.createdAt) this.undated.add(read);
        return [read];
      }
      const label = isRecord(item.sys) && item.sys.id ? item.sys.id : index + 1;
      const problems = [head.error, body.error].flatMap((error) =>
        error ? problemsOf(error) : [],
      );
      this.problems.push(...problems.map((problem) => describeItem(name, label, problem)));
      return [];
    });
  }

  releases(list: unknown): ExportedRelease[] {
    return this.read(list, 'openReleases', 'Release', releaseSchema).map(
      ({ sys, title, items }) => ({
        id: sys.id,
        title,
        items: items.flatMap(({ entity, action, ...sides }) => {
          const read = (side: unknown): Content[] =>
            this.read(
              side ? [side] : [],
              `openReleases "${title}"`,
              entity.sys.linkType,
              contentSchema,
            );
          const [[copy], [base]] = [read(sides.copy), read(sides.base)];
          return copy ? { action, copy, base } : [];
        }),
      }),
    );
  }

  publishable(
    { contentTypes, entries, assets }: Record<string, unknown>,
    prefix = '',
  ): Publishable {
    return {
      contentTypes: this.read(contentTypes, `${prefix}contentTypes`, 'ContentType', typeSchema),
      entries: this.read(entries, `${prefix}entries`, 'Entry', contentSchema),
      assets: this.read(assets, `${prefix}assets`, 'Asset', contentSchema),
    };
  }
}

const releaseSchema = z.object({
  title: z.string().min(1).max(releaseLimits.titleLength),
  items: z
    .array(
      z.object({
        entity: z.object({ sys: z.object({ linkType: z.enum(['Entry', 'Asset']) }) }),
        action: z.enum(['publish', 'unpublish']),
        copy: z.looseObject({}),
        base: z.looseObject({}).nullish(),
      }),
    )
    .max(releaseLimits.items),
});
const typeSchema = contentTypeSchema.omit({ sys: true });
const mainSections = ['contentTypes', 'entries', 'assets', 'locales', 'tags'];

export function parseExport(json: unknown): { file: ExportFile; problems: string[] } {
  const root = isRecord(json) ? json : {};
  const { contentTypes, entries, assets, publishedVersions, openReleases, ...settings } = root;
  const { tags, editorInterfaces, locales, webhooks, roles, ...extras } = settings;
  const sections = new Sections();
  if (!mainSections.some((name) => name in root)) {
    sections.problems.push(
      `It is no Contentful export: it has none of ${mainSections.join(', ')}.`,
    );
  }
  const file: ExportFile = {
    ...sections.publishable(root),
    tags: sections.read(tags, 'tags', 'Tag', namedSchema),
    editorInterfaces: sections.read(
      editorInterfaces,
      'editorInterfaces',
      'EditorInterface',
      editorInterfaceSchema,
    ),
    locales: sections.read(locales, 'locales', 'Locale', localeSchema),
    webhooks: sections.read(webhooks, 'webhooks', 'WebhookDefinition', webhookSchema),
    roles: sections.read(roles, 'roles', 'Role', z.looseObject({})),
    publishedVersions: sections.publishable(
      isRecord(publishedVersions) ? publishedVersions : {},
      'publishedVersions.',
    ),
    openReleases: sections.releases(openReleases),
    undated: sections.undated,
    extras,
  };
  return { file, problems: sections.problems };
}

export function sectionOf(kind: ContentKind): 'entries' | 'assets' {
  return kind === 'Entry' ? 'entries' : 'assets';
}
