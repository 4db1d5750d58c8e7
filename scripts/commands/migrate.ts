import { managementClient } from '../../src/monomer/engine/management';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import { loadMigrations, loadSiteConfig } from '../lib/project';
import { readSettings } from '../lib/settings';
import { withBackend } from '../lib/with-backend';

interface Options {
  dryRun?: boolean;
  env?: string;
  allowDestructive?: boolean;
  adopt?: boolean;
  skip?: string[];
}

export async function migrate({ env, ...flags }: Options): Promise<void> {
  const [{ locales }, migrations] = await Promise.all([loadSiteConfig(), loadMigrations()]);
  const settings = readSettings();
  const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');

  await withBackend(settings, async (reached) => {
    const connection = { ...reached, environment: env ?? reached.environment };
    const management = managementClient(connection, token);
    const options = { management, connection, locales, migrations, ...flags, report: console.log };
    const { length } = await applyMigrations(options);
    const done = `${length} of ${migrations.length} migrations ${flags.dryRun ? 'are due' : 'applied'}`;
    console.log(`${connection.environment}: ${length === 0 ? 'up to date' : done}.`);
  });
}
