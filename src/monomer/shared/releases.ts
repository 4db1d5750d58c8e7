// Releases as the Management API gives them, with what the embedded backend adds.
import type { Place } from './values/merge';

export interface Editor {
  id: string;
  name: string;
}

/** Tells the embedded backend for whom the site acts: an `Editor`, as a query string. */
export const editorHeader = 'x-monomer-editor';

export const ownCopiesForm = 'Release.v2';

export const releaseLimits = { items: 1000, open: 500, titleLength: 256, bulkItems: 200 } as const;

export interface EntityLink {
  sys: { type: 'Link'; linkType: 'Entry' | 'Asset'; id: string; version?: number };
}

export interface ReleaseItem {
  entity: EntityLink;
  action: 'publish' | 'unpublish';
}

/** A release with its own copy of each item. */
export interface Release {
  title: string;
  entities: { items: ReleaseItem[] };
  /** The entry whose frozen schedule it is, or the release whose opposite. */
  metadata?: { schedules?: string; reverts?: string };
  sys: {
    id: string;
    version: number;
    /** Grows whenever someone changes what it would publish. A merge leaves it alone. */
    revision: number;
    status: 'active' | 'archived';
    createdAt: string;
    updatedAt: string;
    publishedAt?: string;
    owner?: Editor;
    /** All who changed what it would publish. */
    changedBy?: Editor[];
  };
}

export interface ReleaseChange<Entity> extends ReleaseItem {
  /** What visitors have, or had until the release went out. */
  before: Entity | null;
  /** The release's copy. */
  after: Entity;
  /** The values that were also changed outside, to something else. */
  conflicts: Place[];
  /** It was unpublished, archived or deleted outside, and the release would bring it back. */
  isWithdrawn: boolean;
}

/** The run of a bulk action or of a release. */
export interface ActionRun {
  sys: { id: string; status: 'created' | 'inProgress' | 'succeeded' | 'failed' };
  error?: { message?: string; details?: { errors: { entity: EntityLink; error: unknown }[] } };
}

/** What a space can do beyond every hosted plan. */
export interface Capabilities {
  releases: boolean;
  localePublishing: boolean;
}
