// Writes a checked import. The caller holds the transaction.
import { mergeIntoReleases } from '../releases/merging';
import { refOf } from '../releases/stages';
import { contentTypeIdOf, type ContentKind } from '../resources';
import type { Scope } from '../service';
import { withIds, withParent, type Condition } from '../store/conditions';
import { editorInterfaceFor } from '../store/editor-interfaces';
import { rewriteAtOnce } from '../store/rewrite';
import { contentKinds } from '../store/staging';
import { createdSys } from '../versions';
import { announce } from '../webhooks/outbox';
import type { AssetFiles } from './asset-files';
import { sectionOf, type ExportFile } from './export-file';
import { writeReleases } from './open-releases';
import type { Plan } from './plan';
import { writeCopies, writeItem, type Outcome } from './write-item';

export interface Tally extends Record<'added' | 'replaced' | 'unchanged', number> {
  /** The ids of items that differ from the file's, and stay because they are newer. */
  kept: string[];
  /** The ids of items whose edits were written as drafts. */
  heldBack: string[];
  /** The ids of items that the environment lacked, and that are now published. */
  addedLive: string[];
}

/** By id. */
export type Outcomes = Record<ContentKind, Map<string, Outcome>>;

interface Work {
  file: ExportFile;
  plan: Plan;
  files: AssetFiles;
  /** Those of the items that are written already. */
  outcomes: Outcomes;
}

function tallyOf(file: ExportFile, outcomes: Outcomes, keptTypes: readonly string[]): Tally {
  const all = contentKinds.flatMap((kind) =>
    file[sectionOf(kind)].map(({ sys: { id } }) => ({ id, ...outcomes[kind].get(id) })),
  );
  const idsOf = (matches: (item: Partial<Outcome>) => boolean | undefined): string[] =>
    all.filter(matches).map(({ id }) => id);
  const ending = (wanted: Outcome['result']): string[] => idsOf(({ result }) => result === wanted);
  return {
    added: ending('added').length,
    replaced: ending('replaced').length,
    unchanged: ending('unchanged').length,
    kept: [...keptTypes, ...ending('kept')],
    heldBack: idsOf(({ isHeldBack }) => isHeldBack),
    addedLive: idsOf(({ result, isLive }) => result === 'added' && isLive),
  };
}

async function writeModel({ records }: Scope, file: ExportFile, plan: Plan): Promise<void> {
  const places = { from: records, into: records };
  await records.removeAll('Locale', {});
  for (const locale of plan.model.locales.values()) await records.put('Locale', locale);
  for (const draft of file.tags) await writeCopies(places, 'Tag', { draft });
  for (const draft of file.editorInterfaces) {
    if (plan.keptTypes.includes(contentTypeIdOf(draft) ?? '')) continue;
    await writeCopies(places, 'EditorInterface', { draft }, { id: contentTypeIdOf(draft) });
  }
  for (const copies of plan.contentTypes) {
    const { id } = copies.draft.sys;
    const { live: published } = await writeCopies(places, 'ContentType', copies);
    if (!published) continue;
    await records.remove('FieldRenames', id);
    if (await records.find('EditorInterface', id)) continue;
    await records.put('EditorInterface', editorInterfaceFor(published), { id });
  }
}

async function writeContent(
  { records, sql }: Scope,
  { plan, files, outcomes }: Work,
): Promise<void> {
  const places = { sql, from: records, into: records };
  for (const kind of contentKinds) {
    for (const copies of plan[sectionOf(kind)]) {
      const outcome = await writeItem(places, kind, copies, { model: plan.model, files });
      outcomes[kind].set(copies.draft.sys.id, outcome);
    }
  }
  // How a value is indexed depends on its field's type. What was written whole has the new one.
  const whole = [...outcomes.Entry].flatMap(([id, { result, isLive }]) =>
    isLive || result === 'added' ? id : [],
  );
  const others: Condition = { not: withIds(whole) };
  for (const id of plan.reshaped) {
    const selection = { kinds: ['Entry'], where: withParent(id) } as const;
    await rewriteAtOnce(
      records,
      selection,
      (entry) => entry,
      () => others,
    );
  }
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

export async function applyImport(scope: Scope, work: Work): Promise<Tally> {
  const { file, plan, files, outcomes } = work;
  await writeModel(scope, file, plan);
  await writeContent(scope, work);
  const imported = { ...scope, model: plan.model };
  // The releases that were open here take in what the import has published.
  await mergeIntoReleases(imported, [...file.entries, ...file.assets].map(refOf));
  await writeReleases(imported, file, files);
  // These stand for the whole import, so that a running site empties its cache.
  for (const type of await scope.records.list('ContentType', { stage: 'published' })) {
    await announce(scope, 'publish', type);
  }
  await writeSettings(scope, file);
  return tallyOf(file, outcomes, plan.keptTypes);
}
