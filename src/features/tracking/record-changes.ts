import { createStore } from '../session/store';
import type { Tracked } from './paths';

/** Apart from the lists, so that a page that only adds a record does not load their code. */
export const recordChanges = createStore<Tracked | undefined>(undefined);

/** Every block of the page that shows such records loads them again. */
export function refreshRecords(kind: Tracked): void {
  recordChanges.set(kind);
}
