import { managementClient } from '../../src/monomer/engine/management';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import { migrateOwnStore } from '../lib/content/dev-migrations';
import { loadProjectModel } from '../lib/project';
import { isPublic } from '../lib/settings';
import { hasStore, requireStore, targetSettings, type Target } from '../lib/target';
import { withBackend } from '../lib/with-backend';

interface Options extends Target {
  dryRun?: boolean;
  allowDestructive?: boolean;
  adopt?: boolean;
  skip?: string[];
}

export async function migrate({ env, remote, ...flags }: Options): Promise<void> {
  const project = await loadProjectModel();
  const settings = await targetSettings({ env, remote });
  if (flags.dryRun) await requireStore(settings);
  else if (!(await hasStore(settings))) console.log(`Making a new store in ${settings.dataDir}.`);
  const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');

  await withBackend(settings, async (connection) => {
    const management = managementClient(connection, token);
    const options = { ...project, management, connection, ...flags, report: console.log };
    const isOwn = settings.isEmbedded && !isPublic() && !flags.dryRun;
    const { length } = await (isOwn
      ? migrateOwnStore(options, settings, false)
      : applyMigrations(options));
    const all = project.migrations.length;
    const done = `${length} of ${all} migrations ${flags.dryRun ? 'are due' : 'applied'}`;
    console.log(`${connection.environment}: ${length === 0 ? 'up to date' : done}.`);
  });
}
