// The embedded backend's trash, as its Management API gives it.
import type { Editor } from './releases';

export const trashDays = 30;

export interface Trashed<Entity> {
  sys: { id: string; createdAt: string; expiresAt: string; deletedBy?: Editor | undefined };
  name: string;
  item: Entity;
}

/** What restoring an item would meet now. */
export interface RestoreOutlook {
  /** Its content type is gone, so it cannot come back. */
  lacksType: boolean;
  /** Something else has its id, so it can come back only under a new one. */
  isIdTaken: boolean;
  /** The values that the model no longer has a place for. */
  lost: { field: string; locale: string }[];
}
