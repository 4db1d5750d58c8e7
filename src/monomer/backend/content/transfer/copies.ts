// Which draft and which published copy an import leaves of each item.
import { isDeepStrictEqual } from 'node:util';
import { parseDate } from '../../../shared/values/dates';
import { contentTypeIdOf, type Content, type ContentKind, type Resource } from '../resources';
import { withIds } from '../store/conditions';
import type { Records } from '../store/records';
import { isArchived, isChanged, isPublished, publishedSys } from '../versions';
import { sectionOf, type ExportFile } from './export-file';

export interface Copies<Item> {
  draft: Item;
  published?: Item;
  /** It replaces the environment's item even if only its dates differ. */
  isRedated?: boolean;
}

export interface Choices {
  /** Replaces also what was changed here after the file was. */
  overwrite?: boolean;
  /** Publishes the edits whose published version the file lacks. */
  publishEdits?: boolean;
  /** Takes over an item that was only published again, so that its dates and revision agree too. */
  followsDates?: boolean;
}

export interface ContentCopies extends Copies<Content> {
  /** It has edits that were not live, and the file lacks what was. */
  isHeldBack?: boolean;
  /** What is published here stays so. */
  keepsLive?: boolean;
  /** The environment's item is the newer, and stays. */
  isOutdated?: boolean;
}

/** What an item says and the state that it is in, whatever its versions and dates. */
function essence(item: Resource | undefined): unknown {
  if (!item) return undefined;
  const { sys, ...body } = item;
  const state = [isPublished(item), isChanged(item), isArchived(item), contentTypeIdOf(item)];
  return [JSON.parse(JSON.stringify(body)), state];
}

export function isSame(one: Partial<Copies<Resource>>, other: Copies<Resource>): boolean {
  const [mine, theirs] = [one, other].map(({ draft, published }) =>
    [draft, published].map(essence),
  );
  return isDeepStrictEqual(mine, theirs);
}

/** Entries need a published type, so a changed one stands in for the version that the file lacks. */
export function typeCopies<Item extends Resource>(
  drafts: readonly Item[],
  live: readonly Item[],
): Copies<Item>[] {
  return drafts.map((draft) => {
    const { id, publishedVersion, publishedAt = draft.sys.updatedAt } = draft.sys;
    if (publishedVersion === undefined) return { draft };
    if (!isChanged(draft)) return { draft, published: draft };
    const sys = { ...draft.sys, version: publishedVersion + 1, updatedAt: publishedAt };
    return { draft, published: live.find((item) => item.sys.id === id) ?? { ...draft, sys } };
  });
}

function copiesOf(
  item: Content,
  live: Content | undefined,
  current: Content | undefined,
  { publishEdits }: Choices,
): ContentCopies {
  if (!isPublished(item)) return { draft: item };
  if (!isChanged(item)) return { draft: item, published: item };
  if (live) return { draft: item, published: live };
  const { publishedVersion, publishedAt, publishedBy, fieldStatus, ...sys } = item.sys;
  if (publishEdits) {
    const { updatedAt } = sys;
    const draft = { ...item, sys: { ...publishedSys(sys), updatedAt, publishedAt: updatedAt } };
    return { draft, published: draft };
  }
  if (!current || !isPublished(current)) return { draft: { ...item, sys }, isHeldBack: true };
  return { draft: item, isHeldBack: true, keepsLive: true };
}

/** With no date to go by, any edit that was made here counts as newer. */
export function isNewer(current: Resource, item: Resource, { undated }: ExportFile): boolean {
  const since = undated.has(item) ? current.sys.createdAt : item.sys.updatedAt;
  return (parseDate(current.sys.updatedAt) ?? 0) > (parseDate(since) ?? 0);
}

export async function contentCopies(
  kind: ContentKind,
  file: ExportFile,
  records: Records,
  choices: Choices,
): Promise<ContentCopies[]> {
  const section = sectionOf(kind);
  const live = new Map(file.publishedVersions[section].map((item) => [item.sys.id, item]));
  const stored = new Map<string, Content>();
  const where = withIds(file[section].map(({ sys }) => sys.id));
  for await (const item of records.walk(kind, { where })) stored.set(item.sys.id, item);

  return file[section].map((item) => {
    const current = stored.get(item.sys.id);
    const isRedated = choices.followsDates && current?.sys.updatedAt !== item.sys.updatedAt;
    const copies = { ...copiesOf(item, live.get(item.sys.id), current, choices), isRedated };
    if (!current || choices.overwrite) return copies;
    return { ...copies, isOutdated: isNewer(current, item, file) };
  });
}
