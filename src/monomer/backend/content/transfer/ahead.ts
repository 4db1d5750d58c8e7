// An import's entries and assets are staged, so that its transaction holds nobody up.
import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '../../database/tables';
import { contentKinds, type Staging } from '../store/staging';
import type { Outcomes } from './apply';
import type { AssetFiles } from './asset-files';
import { sectionOf } from './export-file';
import type { Plan } from './plan';
import { writeItem } from './write-item';

export const noOutcomes = (): Outcomes => ({ Entry: new Map(), Asset: new Map() });

export async function stageItems(
  staging: Staging,
  plan: Plan,
  files: AssetFiles,
): Promise<Outcomes> {
  const outcomes = noOutcomes();
  for (const kind of contentKinds) {
    await staging.fill(plan[sectionOf(kind)], async (copies, places) => {
      const { id } = copies.draft.sys;
      // A staging holds only what is added. To unpublish is left to the transaction.
      if (!copies.published && (await places.from.find(kind, id, 'published'))) return;
      outcomes[kind].set(id, await writeItem(places, kind, copies, { model: plan.model, files }));
    });
  }
  return outcomes;
}

/** Leaves out of both the items that someone has changed meanwhile. */
export async function dropOutdated(sql: Sql, staging: Staging, outcomes: Outcomes): Promise<void> {
  const outdated = await staging.dropOutdated(sql);
  for (const kind of contentKinds) for (const id of outdated[kind]) outcomes[kind].delete(id);
}

/** They differ if the environment got its first entry meanwhile, or lost its last. */
export function haveSameLocales(one: Plan, other: Plan): boolean {
  const [mine, theirs] = [one, other].map(({ model }) =>
    [...model.locales.values()].map(({ sys, ...locale }) => locale),
  );
  return isDeepStrictEqual(mine, theirs);
}
