// A copied block waits in the browser's storage, whole, so any tab can paste it as it was.
import { z } from 'zod';
import { conventionalFields } from '../../../engine/site-config';
import type { Studio } from '../../context';
import type { Entity, Ref } from '../../data/entities';
import { readStored } from '../../store/read-stored';
import type { BlockList } from './block-list';
import { createBlockCopy, readOriginals } from './duplicate';

const keptMilliseconds = 12 * 3_600_000;

const entry = z.object({
  id: z.string(),
  contentTypeId: z.string(),
  fields: z.record(z.string(), z.record(z.string(), z.unknown())),
  metadata: z.custom<Entity['metadata']>().optional(),
  translatedFrom: z
    .array(z.object({ field: z.string(), locale: z.string(), source: z.unknown() }))
    .optional(),
});

const copiedBlock = z.object({
  name: z.string(),
  at: z.number(),
  entries: z.tuple([entry], entry),
});

export type CopiedBlock = z.infer<typeof copiedBlock>;

export function clipboardKey({ space, user }: Studio): string {
  return `monomer.clipboard.1 ${space.manifest.spaceKey} ${user.id}`;
}

export async function copyBlock(
  studio: Studio,
  block: Ref,
  name: string,
  storage: Storage,
): Promise<void> {
  const copied = { name, at: Date.now(), entries: await readOriginals(studio, block) };
  storage.setItem(clipboardKey(studio), JSON.stringify(copied));
}

/** The copied block, if this list takes it and the editor may create all that it holds. */
export function pastable(
  studio: Studio,
  list: BlockList,
  storage: Storage,
): CopiedBlock | undefined {
  const copied = readStored(storage, clipboardKey(studio), copiedBlock);
  const fits =
    copied &&
    Date.now() - copied.at < keptMilliseconds &&
    list.variants.some(({ type }) => type === copied.entries[0].contentTypeId) &&
    copied.entries.every(({ contentTypeId }) => studio.rights.may('edit', contentTypeId));
  return fits ? copied : undefined;
}

export function pasteBlock(
  studio: Studio,
  { entries }: CopiedBlock,
  list: BlockList,
): Promise<Ref> {
  const { space, store } = studio;
  const anchor = entries[0].fields[conventionalFields.anchorId]?.[space.defaultLocale];
  const isRepeat = list.rows.some((row) => {
    const block = store.get(row);
    const own = block && space.valueOf(block, conventionalFields.anchorId);
    return row.id === entries[0].id || (anchor !== undefined && own === anchor);
  });
  return createBlockCopy(studio, entries, { keepsAnchors: !isRepeat });
}
