import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { oneStartAtATime } from '../../src/monomer/backend/database/database';
import { ifFound, managementClient, type Management } from '../../src/monomer/engine/management';
import type { SiteServer } from '../../src/monomer/exports/site-server';
import { deploymentOf } from '../../src/monomer/model/deploy/releases';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import { Ledger } from '../../src/monomer/model/migrations/ledger';
import { dueMigrations } from '../../src/monomer/model/migrations/review';
import { ledgerType } from '../../src/monomer/shared/ledger-type';
import { loadSiteServer } from '../../src/monomer/shared/site-server';
import { migrateOwnStore } from './content/dev-migrations';
import { wantsDemo } from './demo';
import { seedProblems } from './content/seed-age';
import { loadProjectModel, seedFile, type ProjectModel } from './project';
import { hasSearch, searchWebhook } from './search';
import { isPublic, type Settings } from './settings';

export const pageWebhook = { id: 'monomer', name: 'Page cache', path: '/api/revalidate' };

/** Brings the embedded backend to where the site can be served from it. */
export function prepareContent(
  settings: Settings,
  siteOrigin: string,
  isDev: boolean,
): Promise<void> {
  return oneStartAtATime(settings, () => prepare(settings, siteOrigin, isDev));
}

async function prepare(settings: Settings, siteOrigin: string, isDev: boolean): Promise<void> {
  const { connection, secret } = settings;
  const management = managementClient(connection, secret('CONTENTFUL_MANAGEMENT_TOKEN'));
  const project = await loadProjectModel();
  const options = { ...project, management, connection, report: console.log };
  const ahead = isDev ? [] : await deployedAhead(management, project);
  if (ahead.length > 0) console.log(`The model has ${ahead.join(', ')}, which this code lacks.`);
  else if (isDev || !isPublic()) await migrateOwnStore(options, settings, isDev);
  else await applyMigrations(options);
  if (isDev) for (const problem of await seedProblems(seedFile, project)) console.log(problem);
  await seedIfEmpty(management, project, settings);
  await registerWebhook(management, settings, siteOrigin);
  if (await hasSearch()) await registerWebhook(management, settings, siteOrigin, searchWebhook);
}

/** CI may deploy the model before the code, and the site must be able to restart in between. */
async function deployedAhead(
  management: Management,
  { locales: [{ code }], migrations }: ProjectModel,
): Promise<string[]> {
  if (!(await deploymentOf(management, code))) return [];
  const records = await new Ledger(management, code).read();
  const last = migrations.at(-1)?.name ?? '';
  const known = records.filter(({ name }) => name <= last);
  const ahead = records.filter(({ name }) => name > last).map(({ name }) => name);
  return ahead.length > 0 && dueMigrations(migrations, known).length === 0 ? ahead.sort() : [];
}

async function seedIfEmpty(
  management: Management,
  project: ProjectModel,
  settings: Settings,
): Promise<void> {
  // The marker tells a seeding that was cut short from content that is somebody's own.
  const marker = path.join(settings.dataDir, 'seeding');
  const query = { 'sys.contentType.sys.id[ne]': ledgerType, limit: 1 };
  const isWanted = existsSync(marker) || (await management.entry.getMany({ query })).total === 0;
  if (isWanted && existsSync(seedFile)) {
    const { importSeed } = await import('./content/seed');
    console.log(await importSeed(seedFile, project, settings));
  }
  if (!isWanted) return;

  const { seed: seeds = {} } = await loadSiteServer<SiteServer>();
  const [load, what] = wantsDemo()
    ? [seeds.demo, 'the demo content']
    : [seeds.starter, 'the first pages'];
  const seed = await load?.();
  if (!seed) return;
  writeFileSync(marker, '');
  let shown = -1;
  await seed(management, (done, total) => {
    const quarter = Math.floor((done / total) * 4);
    if (quarter > shown) console.log(`Writing ${what}: ${quarter * 25}%`);
    shown = quarter;
  });
  rmSync(marker);
}

/** Points the backend's webhook at this site, whose port may differ from the last start's. */
export async function registerWebhook(
  management: Management,
  { connection, secret }: Pick<Settings, 'connection' | 'secret'>,
  siteOrigin: string,
  webhook = pageWebhook,
): Promise<void> {
  const value = secret('CONTENTFUL_WEBHOOK_SECRET');
  await management.webhook.upsertSigningSecret({}, { value });

  const webhookDefinitionId = `${webhook.id}-${connection.environment}`;
  const stored = await ifFound(management.webhook.get({ webhookDefinitionId }));
  const definition = {
    name: `${webhook.name} of ${connection.environment}`,
    url: siteOrigin + webhook.path,
    topics: ['*.publish', '*.unpublish', '*.delete', 'EnvironmentAlias.change_target'],
    filters: [{ equals: [{ doc: 'sys.environment.sys.id' }, connection.environment] }],
    siteOf: connection.environment,
    active: true,
  };
  await management.raw.put(
    `/spaces/${connection.spaceId}/webhook_definitions/${webhookDefinitionId}`,
    definition,
    { headers: { 'X-Contentful-Version': stored?.sys.version ?? 0 } },
  );
}
