// Brings another site's entries and files into this checkout's store, in one transaction.
import { importExport } from '../../../src/monomer/backend/content/transfer/import';
import { isArchived, isPublished } from '../../../src/monomer/backend/content/versions';
import { managementClient } from '../../../src/monomer/engine/management';
import type { SiteConfig } from '../../../src/monomer/engine/site-config';
import { applyMigrations } from '../../../src/monomer/model/migrations/apply';
import { UserError } from '../../../src/monomer/shared/user-error';
import { exportEnvironment } from '../export-environment';
import { withContentService } from '../import-file';
import type { ProjectModel } from '../project';
import { saveFiles } from '../save-files';
import type { Settings } from '../settings';
import { hasStore } from '../target';
import { withBackend } from '../with-backend';
import {
  asExport,
  bundleOf,
  byKey,
  copiesOf,
  isEntry,
  keyOf,
  readBundle,
  type Item,
} from './bundle';
import { carried, withTemporaryFolder } from './carry';
import { readCommon } from './common';
import { digestOf } from './digests';
import { describePlan, itemsWith, planMoves, type Move } from './plan';
import { isFiltered, selected, type Filter } from './selection';

export interface Transfer extends Filter {
  config: SiteConfig;
  project: ProjectModel;
  own: Settings;
  remote: Settings;
  dryRun?: boolean;
  overwrite?: boolean;
  report: (line: string) => void;
}

function stateOf({ draft, live }: Item): string {
  return String([isPublished(draft), isArchived(draft), live && digestOf(live)]);
}

async function heldHere({ own, project, dryRun, report }: Transfer): Promise<Item[]> {
  if (dryRun && !(await hasStore(own))) return [];
  const token = own.secret('CONTENTFUL_MANAGEMENT_TOKEN');
  return withBackend(own, async (connection) => {
    const management = managementClient(connection, token);
    if (!dryRun) await applyMigrations({ ...project, management, connection, report });
    return carried(await readBundle(connection, token), 'This store', project, own);
  });
}

async function write(
  { own, remote }: Transfer,
  { moves, removed, tags }: { moves: Move[]; removed: Item[]; tags: unknown },
): Promise<void> {
  const items = moves.map(({ item }) => item);
  const held = [...moves.flatMap(({ present }) => present ?? []), ...removed];
  await withTemporaryFolder(async (folder) => {
    const assets = items.filter((item) => !isEntry(item)).flatMap(copiesOf);
    await saveFiles(assets, folder, remote.connection, remote);
    const source = { name: 'the other site', json: { ...asExport(items), tags }, folder };
    await withContentService(own, (service) =>
      importExport(service, source, {
        environment: own.connection.environment,
        overwrite: true,
        async clear({ records }) {
          for (const item of held) {
            const [kind, { id, version }] = [
              isEntry(item) ? 'Entry' : 'Asset',
              item.draft.sys,
            ] as const;
            if ((await records.find(kind, id))?.sys.version !== version)
              throw new UserError(`${keyOf(item)} was edited during the pull. Pull again.`);
            if (removed.includes(item)) await records.remove(kind, id);
          }
        },
      }),
    );
  });
}

/** Whether it changed the store. */
export async function pull(transfer: Transfer): Promise<boolean> {
  const { config, project, own, remote, dryRun, overwrite, report } = transfer;
  const token = remote.secret('CONTENTFUL_MANAGEMENT_TOKEN');
  const exported = await exportEnvironment(remote.connection, token);
  const name = `The content of ${remote.connection.managementOrigin}`;
  const bundle = bundleOf(exported, name);
  const migration = bundle.migration ?? project.migrations[0]?.name;
  const there = await carried({ ...bundle, migration }, name, project, own);
  const here = await heldHere(transfer);
  // With the other site's own dates, which carrying would replace.
  const dated = byKey(bundle.items);
  const common = await readCommon(
    project,
    own,
    there.map(({ draft }) => ({
      draft: { ...draft, sys: dated.get(keyOf({ draft }))?.draft.sys ?? draft.sys },
    })),
  );

  const moves = planMoves(selected(transfer, there, config), here, common);
  const replaced = moves.filter(({ item, present, verdict }) =>
    verdict === 'same'
      ? present && stateOf(item) !== stateOf(present)
      : verdict === 'changed' || (overwrite && verdict !== 'new'),
  );
  const keys = byKey(there);
  const isDeletedThere = (item: Item): boolean =>
    !keys.has(keyOf(item)) && common.digestOf(keyOf(item)) === digestOf(item.draft);
  const removed = isFiltered(transfer) ? [] : here.filter(isDeletedThere);
  const taken = [...moves.filter(({ verdict }) => verdict === 'new'), ...replaced];
  describePlan({
    Add: itemsWith(moves, 'new'),
    Replace: replaced.map(({ item }) => item),
    'Remove, since the other site no longer has them': removed,
    'Keep, since they were edited here; --overwrite replaces them': overwrite
      ? []
      : itemsWith(moves, 'behind', 'conflict'),
  }).forEach((line) => report(line));

  const count = taken.length + removed.length;
  if (!dryRun) {
    if (count > 0) await write(transfer, { moves: taken, removed, tags: exported.tags });
    await common.add([...itemsWith(moves, 'same'), ...taken.map(({ item }) => item)]);
  }
  report(count === 0 ? 'There is nothing to pull.' : dryRun ? 'Nothing was written.' : 'Pulled.');
  return !dryRun && count > 0;
}
