import { deployModel, rollBack } from '../../src/monomer/model/deploy/deploy';
import { loadMigrations, loadRegistry, loadSiteConfig } from '../lib/project';
import { localOrigin, readSettings } from '../lib/settings';
import { withBackend } from '../lib/with-backend';

interface Options {
  env?: string;
  rollback?: boolean;
  force?: boolean;
  allowDestructive?: boolean;
  skip?: string[];
}

export async function deployModelCommand({ env, rollback, ...flags }: Options): Promise<void> {
  const config = await loadSiteConfig();
  const settings = readSettings();
  const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');

  await withBackend(settings, async (reached) => {
    const connection = { ...reached, environment: env ?? reached.environment };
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
