import { deployModel, rollBack } from '../../src/monomer/model/deploy/deploy';
import { loadMigrations, loadRegistry, loadSiteConfig } from '../lib/project';
import { localOrigin } from '../lib/settings';
import { requireStore, targetSettings, type Target } from '../lib/target';
import { withBackend } from '../lib/with-backend';

interface Options extends Target {
  rollback?: boolean;
  force?: boolean;
  allowDestructive?: boolean;
  skip?: string[];
}

export async function deployModelCommand({
  env,
  remote,
  rollback,
  ...flags
}: Options): Promise<void> {
  const config = await loadSiteConfig();
  const settings = await targetSettings({ env, remote });
  await requireStore(settings);
  const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');

  await withBackend(settings, async (connection) => {
    const options = { ...flags, connection, token, config, report: console.log };
    const live = rollback
      ? await rollBack(options)
      : await deployModel({
          ...options,
          migrations: await loadMigrations(),
          registry: await loadRegistry(),
          siteOrigin: process.env.SITE_URL || localOrigin(settings),
        });
    console.log(`${connection.environment}: ${live ? `now serves ${live}` : 'up to date'}.`);
  });
}
