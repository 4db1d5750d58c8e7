// Changes that a release has copied leave the drafts, so that no other publish sends them.
import equal from 'fast-deep-equal';
import { mergeFields } from '../../../../shared/values/merge';
import { changedLocales, withFieldStatus, withWithheldValues } from '../../languages';
import { refuseIfClosed } from '../../releases/copies';
import { mergedItems } from '../../releases/merging';
import { keep, readStage, stageOf } from '../../releases/stages';
import type { Content, Resource, Sys } from '../../resources';
import type { Scope } from '../../service';
import { withMergedBases } from '../../translation-bases';
import { nextSys } from '../../versions';
import { announce } from '../../webhooks/outbox';
import type { Call } from '../route';
import { presented } from './definition';

/** The protocol calls a draft published when it is one version ahead. */
function settled({ changedBy, ...sys }: Sys): Sys {
  return { ...sys, publishedVersion: sys.version - 1 };
}

export async function takeOverDrafts(scope: Scope, { id }: Call): Promise<Resource> {
  const { records, model } = scope;
  const release = await records.get('Release', id);
  await refuseIfClosed(scope, release);
  const items = await mergedItems(scope, release);
  const takenOf = await readStage(scope, items, stageOf(release, 'taken'));
  for (const { copy, live, draft, kind, id: itemId } of items) {
    const taken = takenOf({ kind, id: itemId });
    if (!live || !draft || !taken) continue;
    // A language that is not out has no published text to go back to.
    const without = (content: Content): Content => ({
      ...content,
      fields: mergeFields(copy.fields, content.fields, withWithheldValues(live, copy.fields))
        .fields,
      metadata: equal(content.metadata, copy.metadata) ? live.metadata : content.metadata,
    });
    const rest = without(draft);
    if (equal(rest, draft)) continue;
    const isAhead =
      changedLocales(model, rest, live).length > 0 || !equal(rest.metadata, live.metadata);
    const sys = isAhead ? nextSys(draft.sys) : settled(nextSys(draft.sys));
    const saved = withFieldStatus(
      model,
      withMergedBases(model, { ...rest, sys }, draft, live),
      live,
    );
    await records.put(kind, saved, { type: model.typeOf(saved) });
    await keep(scope, { kind, id: itemId, release, role: 'taken' }, without(taken));
    await announce(scope, 'save', saved);
  }
  return presented(release);
}
