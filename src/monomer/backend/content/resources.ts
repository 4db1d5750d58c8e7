// The shapes of what the service stores. Each keeps the keys that this code does not know.
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import type { ContentType } from '../../shared/content-type';
import type {
  Editor,
  Release,
  ReleaseChange,
  ReleaseItem,
  Signatures,
} from '../../shared/releases';
import type { WebhookSettings } from './webhooks/definition';

export const idSchema = z
  .string()
  .regex(
    /^(?!\.+$)[\w.-]{1,64}$/,
    'An id has 1 to 64 letters, digits, dots, hyphens or underscores.',
  );

export const linkSchema = z.looseObject({
  sys: z.looseObject({ type: z.literal('Link'), linkType: z.string(), id: z.string().min(1) }),
});

export type Link = z.infer<typeof linkSchema>;

export interface Sys {
  id: string;
  type: string;
  version: number;
  createdAt: string;
  updatedAt: string;
  publishedVersion?: number;
  publishedCounter?: number;
  publishedAt?: string;
  firstPublishedAt?: string;
  archivedVersion?: number;
  archivedAt?: string;
  contentType?: Link;
  /** The languages of a published entry or asset that are not out. */
  withheldLocales?: string[];
  /** Who saved it since it was last published. */
  changedBy?: Editor[];
  /** Who last changed and who last published it, unless the management token did. */
  signatures?: Signatures;
  [other: string]: unknown;
}

export interface Resource {
  sys: Sys;
  [other: string]: unknown;
}

export const contentSchema = z.object({
  fields: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  metadata: z.looseObject({ tags: z.array(linkSchema).optional() }).optional(),
});

export type ContentBody = z.infer<typeof contentSchema>;

/** By field id, then by locale code. */
export type Fields = ContentBody['fields'];

/** An entry or an asset. */
export type Content = Resource & ContentBody;

const localeCode = z
  .string()
  .regex(/^[a-z][\w-]{1,19}$/i, 'A code has 2 to 20 letters, digits, hyphens or underscores.');

export const localeSchema = z.looseObject({
  name: z.string().min(1).max(256),
  code: localeCode,
  fallbackCode: z.string().nullable().default(null),
  default: z.boolean().default(false),
  optional: z.boolean().default(false),
  contentDeliveryApi: z.boolean().default(true),
  contentManagementApi: z.boolean().default(true),
});

export const editorInterfaceSchema = z.looseObject({
  controls: z.array(z.looseObject({ fieldId: z.string() })).optional(),
});

export const namedSchema = z.object({ name: z.string().min(1).max(256) });

export type Locale = Resource & z.infer<typeof localeSchema>;
export type Named = Resource & z.infer<typeof namedSchema>;
export type StoredContentType = Resource & ContentType;

/** Both forms are stored alike. One of the first form has no `schemaVersion`, and no copies. */
export interface StoredRelease extends Resource {
  sys: Sys & Release['sys'];
  title: string;
  items: ReleaseItem[];
  /** What was made in it for a link. Such a one is an item only while another links to it. */
  parts?: { kind: ContentKind; id: string }[] | undefined;
  metadata?: Release['metadata'];
}

export interface Resources {
  Entry: Content;
  Asset: Content;
  Snapshot: Resource & { snapshot: Content };
  /** Under its token: an address that an asset's file once had, and the asset as it was then. */
  FormerFile: Resource & { address: string; locale: string; snapshot?: Content };
  Release: StoredRelease;
  /** Made for a reply, and never stored. */
  ReleaseChanges: Resource & { items: ReleaseChange<Content>[] };
  ReleaseAction: Resource & { action: string };
  BulkAction: Resource;
  /** A deleted entry or asset, under an id of its own. */
  Trashed: Resource & { name: string; item: Content };
  Comment: Resource & { body: unknown; status: string };
  ContentType: StoredContentType;
  EditorInterface: Resource & z.infer<typeof editorInterfaceSchema>;
  /** A content type's saved but unpublished changes of field id, from old to new. */
  FieldRenames: Resource & { renames: [string, string][] };
  Locale: Locale;
  Tag: Named;
  /** The sections of imported files that the service has no use for, kept for export. */
  ImportExtras: Resource & { sections: Record<string, unknown> };
  Environment: Named;
  EnvironmentAlias: Resource & { environment: Link };
  /** An app's two tokens, and the environments or aliases that they read. */
  ApiKey: Named & { accessToken: string; previewToken: string; environments: Link[] };
  WebhookDefinition: Resource & WebhookSettings;
  /** The mark of the environment's latest publication of several items. */
  Publication: Resource & { mark: string };
  PublicationPause: Resource;
  WebhookSigningSecret: Resource & { value: string };
  Role: Resource;
}

export type Kind = keyof Resources;
export type ContentKind = 'Entry' | 'Asset';

export function link(linkType: string, id: string): Link {
  return { sys: { type: 'Link', linkType, id } };
}

export function contentTypeIdOf({ sys }: Resource): string | undefined {
  return sys.contentType?.sys.id;
}

const idCharacters = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function newId(): string {
  return Array.from({ length: 22 }, () => idCharacters[randomInt(idCharacters.length)]).join('');
}
