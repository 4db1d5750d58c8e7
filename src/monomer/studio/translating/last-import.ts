// A tab remembers its last import across a reload, so that it can be undone after a look at the pages.
import { z } from 'zod';
import type { Studio } from '../context';
import { readStored } from '../store/read-stored';
import { writeSchema } from './write-translations';

const lastImport = z.object({
  name: z.string(),
  release: z.string().optional(),
  undo: z.array(writeSchema).min(1),
});

export type LastImport = z.infer<typeof lastImport>;

/** For one that is too large for the browser's storage. */
const inMemory = new Map<string, LastImport | undefined>();

function keyOf({ space, user }: Studio): string {
  return `monomer.import.1 ${space.manifest.spaceKey} ${user.id}`;
}

export function readLastImport(studio: Studio): LastImport | undefined {
  return inMemory.get(keyOf(studio)) ?? readStored(sessionStorage, keyOf(studio), lastImport);
}

export function keepLastImport(studio: Studio, last: LastImport | undefined): void {
  inMemory.set(keyOf(studio), last);
  try {
    sessionStorage.removeItem(keyOf(studio));
    if (last) sessionStorage.setItem(keyOf(studio), JSON.stringify(last));
  } catch {
    // It can still be undone until the tab is reloaded.
  }
}
