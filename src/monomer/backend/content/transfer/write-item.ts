// Writes one item of an import, and says what became of it.
import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '../../database/tables';
import { deliverable } from '../languages';
import type { Content, ContentKind, Kind, Resource, Resources } from '../resources';
import type { Model } from '../store/model';
import type { PutOptions, Records } from '../store/records';
import { takeSnapshot } from '../store/snapshots';
import { withImportedBases } from '../translation-bases';
import { nextSys } from '../versions';
import type { AssetFiles } from './asset-files';
import { isSame, type ContentCopies, type Copies } from './copies';

export interface Outcome {
  /** `kept` differs from the file's item, and stays because it is newer. */
  result: 'added' | 'replaced' | 'unchanged' | 'kept';
  /** A published copy was written. */
  isLive?: boolean;
  /** Its edits were written as a draft. */
  isHeldBack?: boolean;
}

/** `into` is the environment itself, or a staging for it. */
export interface Places {
  from: Records;
  into: Records;
}

/** Versions never go back, or an editor who holds an old one could overwrite the import. */
function above<Item extends Resource>(item: Item, floor: number, lowest: number): Item {
  const shift = Math.max(0, floor + 1 - lowest);
  const sys = { ...item.sys, version: item.sys.version + shift };
  if (sys.publishedVersion !== undefined) sys.publishedVersion += shift;
  if (sys.archivedVersion !== undefined) sys.archivedVersion += shift;
  return { ...item, sys };
}

export async function writeCopies<K extends Kind>(
  { from, into }: Places,
  kind: K,
  { draft, published, isRedated }: Copies<Resources[K]>,
  options: PutOptions = {},
): Promise<{ result: Outcome['result']; live?: Resources[K] }> {
  const id = options.id ?? draft.sys.id;
  const current = await from.find(kind, id);
  const before = current && (await from.find(kind, id, 'published'));
  if (!isRedated && isSame({ draft: current, published: before }, { draft, published })) {
    return { result: 'unchanged' };
  }
  const lowest = draft.sys.publishedVersion ?? draft.sys.version;
  const floor = current?.sys.version ?? -1;
  await into.put(kind, above(draft, floor, lowest), options);
  const live = published && above(published, floor, lowest);
  if (live) await into.put(kind, live, { ...options, stage: 'published' });
  else if (before) await into.remove(kind, id, 'published');
  return { result: current ? 'replaced' : 'added', live };
}

/** As if an editor had saved it. */
async function writeDraft(
  into: Records,
  kind: ContentKind,
  [current, draft]: [Content, Content],
  options: PutOptions,
): Promise<Outcome> {
  if (isDeepStrictEqual([current.fields, current.metadata], [draft.fields, draft.metadata])) {
    return { result: 'unchanged' };
  }
  const { updatedAt, contentType, translationBases } = draft.sys;
  const sys = { ...nextSys(current.sys), updatedAt, contentType, translationBases };
  await into.put(kind, { ...draft, sys }, options);
  return { result: 'replaced', isHeldBack: true };
}

export async function writeItem(
  places: Places & { sql: Sql },
  kind: ContentKind,
  copies: ContentCopies,
  { model, files }: { model: Model; files: AssetFiles },
): Promise<Outcome> {
  const { sql, from, into } = places;
  const given = kind === 'Asset' ? await files.attach(sql, copies.draft) : copies.draft;
  const stored = await from.find(kind, given.sys.id);
  if (stored && copies.isOutdated) {
    return { result: isSame({ draft: stored }, { draft: given }) ? 'unchanged' : 'kept' };
  }
  const options = { type: model.typeOf(given) };
  const draft = withImportedBases(model, stored, given);
  // The file has a published entry only once, with the languages that are not out.
  const ready = async (live: Content): Promise<Content> =>
    kind === 'Asset' ? files.attach(sql, live) : { ...live, fields: deliverable(model, live) };
  const published =
    copies.published && withImportedBases(model, stored, await ready(copies.published));
  if (stored && copies.keepsLive) return writeDraft(into, kind, [stored, draft], options);

  const { result, live } = await writeCopies(
    places,
    kind,
    { ...copies, draft, published },
    options,
  );
  if (live && kind === 'Entry') await takeSnapshot(into, live);
  return { result, isLive: Boolean(live), isHeldBack: copies.isHeldBack };
}
