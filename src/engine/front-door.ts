import { processState } from './process-state';

/** What the front server asks of the site that Next runs in the same process. */
export interface FrontDoor {
  /** Whether no page or redirect has this path. False if the CMS cannot say. */
  isUnknown: (urlPath: string) => Promise<boolean>;
  /** For when another site process has heard that the content model changed. */
  forgetRoutes: () => void;
  /** The address of the page that explains a status, in the language of a path. */
  statusPage: (urlPath: string, status: 404 | 500) => string;
}

export const frontDoor: { site?: FrontDoor } = processState('frontDoor', () => ({}));
