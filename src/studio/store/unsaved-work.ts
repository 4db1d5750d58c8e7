import { z } from 'zod';
import type { Ref } from '../data/entities';
import type { Edit } from './edits';

const stored = z.object({
  kind: z.enum(['Entry', 'Asset']),
  id: z.string(),
  edits: z.array(
    z.object({
      field: z.string(),
      locale: z.string(),
      value: z.unknown().optional(),
      base: z.unknown().optional(),
    }),
  ),
});

/** Keeps unsaved edits in the browser, so that they outlive a reload or a closed tab. */
export class UnsavedWork {
  private readonly prefix: string;

  /** `owner` tells one editor and environment from another. */
  constructor(
    private readonly storage: Storage,
    owner: string,
  ) {
    this.prefix = `monomer.unsaved.1 ${owner} `;
  }

  all(): z.infer<typeof stored>[] {
    const keys = Array.from({ length: this.storage.length }, (_, index) => this.storage.key(index));
    return keys.flatMap((key) => {
      if (!key?.startsWith(this.prefix)) return [];
      try {
        return stored.parse(JSON.parse(this.storage.getItem(key) ?? ''));
      } catch {
        return [];
      }
    });
  }

  keep({ kind, id }: Ref, edits: readonly Edit[]): void {
    const key = `${this.prefix}${kind} ${id}`;
    try {
      if (edits.length === 0) this.storage.removeItem(key);
      else this.storage.setItem(key, JSON.stringify({ kind, id, edits }));
    } catch {
      // Storage that is full or blocked must not stop the save to the server.
    }
  }
}
