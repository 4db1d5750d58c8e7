// Writes a checked import. The caller holds the transaction.
import { isDeepStrictEqual } from 'node:util';
import type { ContentType } from '../../../shared/content-type';
import { deliverable } from '../languages';
import { refOf } from '../releases/stages';
import { mergeIntoReleases } from '../releases/merging';
import {
  contentTypeIdOf,
  type Content,
  type ContentKind,
  type Kind,
  type Resource,
  type Resources,
} from '../resources';
import type { Scope } from '../service';
import { withParent } from '../store/conditions';
import { editorInterfaceFor } from '../store/editor-interfaces';
import type { Model } from '../store/model';
import type { PutOptions, Records } from '../store/records';
import { rewriteContent } from '../store/rewrite';
import { takeSnapshot } from '../store/snapshots';
import { withImportedBases } from '../translation-bases';
import { createdSys, nextSys } from '../versions';
import { announce } from '../webhooks/outbox';
import type { AssetFiles } from './asset-files';
import { isSame, type ContentCopies, type Copies } from './copies';
import type { ExportFile } from './export-file';
import { writeReleases } from './open-releases';
import type { Plan } from './plan';

export interface Tally extends Record<'added' | 'replaced' | 'unchanged', number> {
  /** The ids of items that differ from the file's, and stay because they are newer. */
  kept: string[];
  /** The ids of items whose edits were written as drafts. */
  heldBack: string[];
  /** The ids of items that the environment lacked, and that are now published. */
  addedLive: string[];
}

/** Versions never go back, or an editor who holds an old one could overwrite the import. */
function above<Item extends Resource>(item: Item, floor: number, lowest: number): Item {
  const shift = Math.max(0, floor + 1 - lowest);
  const sys = { ...item.sys, version: item.sys.version + shift };
  if (sys.publishedVersion !== undefined) sys.publishedVersion += shift;
  if (sys.archivedVersion !== undefined) sys.archivedVersion += shift;
  return { ...item, sys };
}

class Writer {
  readonly tally: Tally = {
    added: 0,
    replaced: 0,
    unchanged: 0,
    kept: [],
    heldBack: [],
    addedLive: [],
  };

  constructor(private readonly records: Records) {}

  /** Gives the published copy, if it wrote one. */
  async put<K extends Kind>(
    kind: K,
    { draft, published, isRedated }: Copies<Resources[K]>,
    options: PutOptions = {},
  ): Promise<Resources[K] | undefined> {
    const { records } = this;
    const id = options.id ?? draft.sys.id;
    const current = await records.find(kind, id);
    const live = current && (await records.find(kind, id, 'published'));
    if (!isRedated && isSame({ draft: current, published: live }, { draft, published })) {
      this.tally.unchanged++;
      return undefined;
    }
    this.tally[current ? 'replaced' : 'added']++;
    if (!current && published) this.tally.addedLive.push(id);
    const lowest = draft.sys.publishedVersion ?? draft.sys.version;
    const floor = current?.sys.version ?? -1;
    await records.put(kind, above(draft, floor, lowest), options);
    const copy = published && above(published, floor, lowest);
    if (copy) await records.put(kind, copy, { ...options, stage: 'published' });
    else if (live) await records.remove(kind, id, 'published');
    return copy;
  }

  async putContent(
    kind: ContentKind,
    given: ContentCopies,
    options: PutOptions,
    model: Model,
  ): Promise<Content | undefined> {
    const { records, tally } = this;
    const stored = await records.find(kind, given.draft.sys.id);
    const noted = (item: Content): Content => withImportedBases(model, stored, item);
    const published = given.published && noted(given.published);
    const copies = { ...given, draft: noted(given.draft), published };
    const { draft, isHeldBack, keepsLive } = copies;
    const { id } = draft.sys;
    if (!keepsLive) {
      if (isHeldBack) tally.heldBack.push(id);
      return this.put(kind, copies, options);
    }
    const current = await records.get(kind, id);
    if (isDeepStrictEqual([current.fields, current.metadata], [draft.fields, draft.metadata])) {
      tally.unchanged++;
    } else {
      // As if an editor had saved it.
      const sys = {
        ...nextSys(current.sys),
        updatedAt: draft.sys.updatedAt,
        contentType: draft.sys.contentType,
        translationBases: draft.sys.translationBases,
      };
      await records.put(kind, { ...draft, sys }, options);
      tally.replaced++;
      tally.heldBack.push(id);
    }
    return undefined;
  }

  /** Leaves a newer item as it is, and notes it if the file says something else. */
  async keep(kind: ContentKind, { draft }: ContentCopies): Promise<void> {
    const current = await this.records.get(kind, draft.sys.id);
    if (isSame({ draft: current }, { draft })) this.tally.unchanged++;
    else this.tally.kept.push(draft.sys.id);
  }
}

async function writeModel({ records }: Scope, file: ExportFile, plan: Plan): Promise<void> {
  const writer = new Writer(records);
  await records.removeAll('Locale', {});
  for (const locale of plan.model.locales.values()) await records.put('Locale', locale);
  for (const draft of file.tags) await writer.put('Tag', { draft });
  for (const draft of file.editorInterfaces) {
    if (plan.keptTypes.includes(contentTypeIdOf(draft) ?? '')) continue;
    await writer.put('EditorInterface', { draft }, { id: contentTypeIdOf(draft) });
  }
  for (const copies of plan.contentTypes) {
    const { id } = copies.draft.sys;
    const published = await writer.put('ContentType', copies);
    if (!published) continue;
    await records.remove('FieldRenames', id);
    if (await records.find('EditorInterface', id)) continue;
    await records.put('EditorInterface', editorInterfaceFor(published), { id });
  }
}

async function writeContent(scope: Scope, plan: Plan, files: AssetFiles): Promise<Tally> {
  const { records, sql } = scope;
  const writer = new Writer(records);
  const typeOf = (content: Content): { type: ContentType } => ({
    type: plan.model.typeOf(content),
  });
  for (const copies of plan.assets) {
    const draft = await files.attach(sql, copies.draft);
    if (copies.isOutdated) {
      await writer.keep('Asset', { draft });
      continue;
    }
    const published = copies.published && (await files.attach(sql, copies.published));
    await writer.putContent('Asset', { ...copies, draft, published }, typeOf(draft), plan.model);
  }
  for (const copies of plan.entries) {
    if (copies.isOutdated) {
      await writer.keep('Entry', copies);
      continue;
    }
    // The file has a published entry only once, with the languages that are not out.
    const live = copies.published && {
      ...copies.published,
      fields: deliverable(plan.model, copies.published),
    };
    const published = await writer.putContent(
      'Entry',
      { ...copies, published: live },
      typeOf(copies.draft),
      plan.model,
    );
    if (published) await takeSnapshot(records, published);
  }
  // How a value is indexed depends on its field's type.
  for (const id of plan.reshaped) {
    await rewriteContent(records, { kinds: ['Entry'], where: withParent(id) }, (entry) => entry);
  }
  writer.tally.kept.unshift(...plan.keptTypes);
  return writer.tally;
}

/** Webhooks come switched off, and never replace one that is there: that may be the site's own. */
async function writeSettings({ space, records }: Scope, file: ExportFile): Promise<void> {
  for (const role of file.roles) await space.put('Role', role);
  for (const webhook of file.webhooks) {
    if (await space.find('WebhookDefinition', webhook.sys.id)) continue;
    await space.put('WebhookDefinition', { ...webhook, active: false });
  }
  if (Object.keys(file.extras).length === 0) return;
  const sections = { ...(await records.find('ImportExtras', 'default'))?.sections, ...file.extras };
  await records.put('ImportExtras', { sys: createdSys('ImportExtras', 'default'), sections });
}

export async function applyImport(
  scope: Scope,
  { file, plan, files }: { file: ExportFile; plan: Plan; files: AssetFiles },
): Promise<Tally> {
  await writeModel(scope, file, plan);
  const tally = await writeContent(scope, plan, files);
  const imported = { ...scope, model: plan.model };
  // The releases that were open here take in what the import has published.
  await mergeIntoReleases(
    imported,
    [...plan.entries, ...plan.assets].map(({ draft }) => refOf(draft)),
  );
  await writeReleases(imported, file, files);
  // These stand for the whole import, so that a running site empties its cache.
  for (const type of await scope.records.list('ContentType', { stage: 'published' })) {
    await announce(scope, 'publish', type);
  }
  await writeSettings(scope, file);
  return tally;
}
