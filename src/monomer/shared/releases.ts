// Releases as the Management API gives them, with what the embedded backend adds.
import type { Place } from './values/merge';

export interface Editor {
  id: string;
  name: string;
}

export interface Signatures {
  changed?: Editor | undefined;
  published?: Editor | undefined;
}

/** Tells the embedded backend for whom the site acts: an `Editor`, as a query string. */
export const editorHeader = 'x-monomer-editor';

export const ownCopiesForm = 'Release.v2';

export const releaseLimits = {
  items: 1000,
  open: 500,
  titleLength: 256,
  noteLength: 2000,
  reviews: 200,
  pages: 500,
  bulkItems: 200,
} as const;

export interface EntityLink {
  sys: { type: 'Link'; linkType: 'Entry' | 'Asset'; id: string; version?: number };
}

export interface ReleaseItem {
  entity: EntityLink;
  action: 'publish' | 'unpublish';
}

export interface Review {
  says: 'asks' | 'approves' | 'wantsChanges';
  by: Editor;
  /** Who is asked. */
  of?: Editor;
  /** What it is about. */
  revision: number;
  note?: string;
  at: string;
}

/** A release with its own copy of each item. */
export interface Release {
  title: string;
  entities: { items: ReleaseItem[] };
  /** The entry whose frozen schedule it is, the release whose opposite, or the token whose proposal. */
  metadata?: { schedules?: string; reverts?: string; agent?: string };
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
    /** The oldest first. */
    reviews?: Review[];
  };
}

export interface ReleaseChange<Entity> extends ReleaseItem {
  /** What visitors have, or had until the release went out. */
  before: Entity | null;
  /** The release's copy. */
  after: Entity;
  /** What its changes are measured from, where that is not `before`. */
  base?: Entity | undefined;
  /** The values that were also changed outside, to something else. */
  conflicts: Place[];
  /** It was unpublished, archived or deleted outside, and the release would bring it back. */
  isWithdrawn: boolean;
}

export type ReviewState = 'none' | 'asked' | 'approved' | 'changesWanted';

/** A verdict counts for the revision that it saw, and nobody's work is approved by them alone. */
export function reviewStateOf({
  reviews = [],
  revision,
  changedBy = [],
}: Release['sys']): ReviewState {
  const verdicts = reviews.filter((each) => each.says !== 'asks' && each.revision === revision);
  const latest = [...new Map(verdicts.map((each) => [each.by.id, each])).values()];
  if (latest.some(({ says }) => says === 'wantsChanges')) return 'changesWanted';
  const isOutsider = ({ by }: Review): boolean => !changedBy.some(({ id }) => id === by.id);
  if (latest.length > 1 || latest.some(isOutsider)) return 'approved';
  return reviews.at(-1)?.says === 'asks' ? 'asked' : 'none';
}

/** The run of a bulk action or of a release. */
export interface ActionRun {
  sys: { id: string; status: 'created' | 'inProgress' | 'succeeded' | 'failed' };
  error?: { message?: string; details?: { errors: { entity: EntityLink; error: unknown }[] } };
}

/** What a space can do beyond every hosted plan. */
export interface Capabilities {
  /** What is deleted waits in a trash. */
  trash?: boolean;
  /** It has the route `search`. */
  quickSearch?: boolean;
  releases: boolean;
  localePublishing: boolean;
  focalPoints?: boolean;
  fileHistory?: boolean;
  /** The site lets editors publish only releases that someone else has approved. */
  needsApproval?: boolean;
}
