import { UserError } from '../../src/monomer/shared/user-error';
import { pull, type Transfer } from '../lib/content/pull';
import { push } from '../lib/content/push';
import { isFiltered, type Filter } from '../lib/content/selection';
import { loadProjectModel, loadSiteConfig } from '../lib/project';
import { reindexAfterImport } from '../lib/search';
import { readSettings } from '../lib/settings';
import { requireStore, targetSettings } from '../lib/target';

interface Options extends Filter, Pick<Transfer, 'dryRun' | 'overwrite'> {
  remote?: string | boolean;
}

async function transferOf({ remote = true, ...options }: Options): Promise<Transfer> {
  return {
    ...options,
    config: await loadSiteConfig(),
    project: await loadProjectModel(),
    own: readSettings(),
    remote: await targetSettings({ remote }),
    report: console.log,
  };
}

export async function pullCommand(options: Options): Promise<void> {
  const transfer = await transferOf(options);
  if (!transfer.own.isEmbedded)
    throw new UserError('A pull fills the embedded store. Unset CONTENTFUL_DOMAIN to use that.');
  if (await pull(transfer)) await reindexAfterImport(transfer.own);
}

export async function pushCommand(options: Options & { publish?: boolean }): Promise<void> {
  if (!isFiltered(options))
    throw new UserError('Name what to push, with --page, --type or --entry.');
  const transfer = await transferOf(options);
  await requireStore(transfer.own);
  await push({ ...transfer, publish: options.publish });
}
