import type { DeclaredIndex } from './indexing/declaration';
import type { FutureSite } from './preview/previewed';
import { processState } from './process-state';

/** Next drops a route's `content-length`, so a route states it in this, for the front server. */
export const lengthHeader = 'x-monomer-length';

/** What the front server asks of the site that Next runs in the same process. */
export interface FrontDoor {
  /** Whether no page or redirect has this path. False if the CMS cannot say. */
  isUnknown: (urlPath: string) => Promise<boolean>;
  /** The address of the page that explains a status, in the language of a path. */
  statusPage: (urlPath: string, status: 404 | 500) => string;
  /** The state that a preview of the whole site shows, by its query, if this request may see it. */
  previewedBy: (query: URLSearchParams) => Promise<FutureSite | undefined>;
}

interface Meeting {
  site?: FrontDoor;
  /** From `site.server.ts`, which the front server can load and Next's build must not. */
  indexes?: readonly DeclaredIndex[];
  /** Starts the site's own background work, once the content is ready. */
  onOpen?: () => void;
  /** Tells the site of the tags that another site process has expired. */
  hearOthers?: (tags: readonly string[]) => void;
  caches?: {
    /** Next itself expires tags only during a request. */
    expire: (tags: readonly string[]) => void;
    /** Starts work that must not count as part of the request that happens to start it. */
    inBackground: (work: () => unknown) => void;
  };
}

export const frontDoor: Meeting = processState('frontDoor', () => ({}));
