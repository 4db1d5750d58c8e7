import path from 'node:path';
import { UserError } from '../../../shared/user-error';
import { record, unnamedActors } from '../../audit/record';
import { idSchema } from '../resources';
import type { ContentService, Scope, SpaceScope } from '../service';
import { createEnvironment, newEnvironmentModel, resolveEnvironment } from '../store/environments';
import { Records } from '../store/records';
import { Staging, type Target } from '../store/staging';
import { dropOutdated, haveSameLocales, noOutcomes, stageItems } from './ahead';
import { applyImport, type Outcomes, type Tally } from './apply';
import { AssetFiles, type MissingFile } from './asset-files';
import type { Choices } from './copies';
import { parseExport, type ExportFile } from './export-file';
import { documentsOfReleases, releaseProblems } from './open-releases';
import { planImport, type Plan } from './plan';
import { readJsonFile } from './read-json';

export interface ImportOptions extends Choices {
  /** Created if it is missing. */
  environment: string;
  /** Fetches the files that do not lie beside the export from their addresses. */
  downloadAssets?: boolean;
  /** Reports what would be imported, and writes nothing. */
  dryRun?: boolean;
  /** Runs first, in the import's own transaction. */
  clear?: (scope: Scope) => Promise<void>;
  /** Runs last, in the same. */
  finish?: (scope: Scope) => Promise<void>;
}

/** An export that has been read. Its asset files lie in `folder`. */
export interface ImportSource {
  name: string;
  json: unknown;
  folder: string;
}

export interface ImportReport {
  counts: Record<'contentTypes' | 'entries' | 'assets' | 'locales' | 'webhooks', number>;
  /** Of entries and assets. */
  tally: Tally;
  missingFiles: MissingFile[];
  /** The content types that were there, and now have the file's fields. */
  reshaped: string[];
  /** The titles of the file's open releases. */
  releases: string[];
}

const problemsShown = 20;

function refuseIfAny(name: string, problems: readonly string[]): void {
  if (problems.length === 0) return;
  const more = problems.length - problemsShown;
  const lines = [...problems.slice(0, problemsShown), ...(more > 0 ? [`and ${more} more.`] : [])];
  throw new UserError([`Nothing was imported from ${name}:`, ...lines].join('\n  '));
}

/** Undoes a dry run's transaction. */
class Rehearsed extends Error {
  constructor(readonly report: ImportReport) {
    super();
  }
}

export async function importFile(
  service: ContentService,
  name: string,
  options: ImportOptions,
): Promise<ImportReport> {
  const source = { name, json: await readJsonFile(name), folder: path.dirname(name) };
  return importExport(service, source, options);
}

/** Imports what is in Contentful's export format: all of it, or nothing. */
export async function importExport(
  service: ContentService,
  { name, json, folder }: ImportSource,
  { environment, downloadAssets = false, dryRun, clear, finish, ...choices }: ImportOptions,
): Promise<ImportReport> {
  const [badName] = idSchema.safeParse(environment).error?.issues ?? [];
  if (badName)
    throw new UserError(`"${environment}" cannot name an environment. ${badName.message}`);
  const { file, problems } = parseExport(json);
  refuseIfAny(name, problems);

  async function checkedPlan(space: SpaceScope, settled: Outcomes): Promise<Plan> {
    const target = (await resolveEnvironment(space.sql, environment))
      ? await service.enter(space, environment)
      : { records: new Records(space.sql, environment), model: newEnvironmentModel() };
    const plan = await planImport(file, target, choices, settled);
    refuseIfAny(name, [...plan.problems, ...releaseProblems(file, plan.model)]);
    return plan;
  }
  const targetOf = async ({ sql }: SpaceScope): Promise<Target> =>
    (await resolveEnvironment(sql, environment)) ?? { environment };

  const staging = await Staging.begin(service.database, await targetOf(service.read()));
  // Checked before any file is fetched. What changes meanwhile is checked again under the lock.
  const first = clear ? undefined : await checkedPlan(service.read(), noOutcomes());
  const files = new AssetFiles(service, { folder, mayDownload: downloadAssets && !dryRun });

  /** Plans the rest, and moves what was staged into place. */
  async function settle(space: SpaceScope, staged: Outcomes): Promise<[Plan, Outcomes]> {
    const target = await targetOf(space);
    let rest: Plan | undefined;
    if (first && staging.holdsFor(target)) {
      await dropOutdated(space.sql, staging, staged);
      rest = await checkedPlan(space, staged);
      if (!haveSameLocales(first, rest)) rest = undefined;
    }
    const plan = rest ?? (await checkedPlan(space, noOutcomes()));
    if (!target.revision) await createEnvironment(space.sql, environment);
    if (!rest) return [plan, noOutcomes()];
    await staging.swapIn(space.sql);
    return [plan, staged];
  }

  let isStored = false;
  try {
    const held = documentsOfReleases(file).filter(({ sys }) => sys.type === 'Asset');
    await files.gather([...file.assets, ...file.publishedVersions.assets, ...held]);
    const staged = first ? await stageItems(staging, first, files) : noOutcomes();
    const report = await service.write(async (space) => {
      await clear?.(await service.enter(space, environment));
      const [plan, outcomes] = await settle(space, staged);
      const work = { file, plan, files, outcomes };
      const tally = await applyImport(await service.enter(space, environment), work);
      await finish?.(await service.enter(space, environment));
      const made = reportOf(file, plan, tally, [...files.missing.values()]);
      if (dryRun) throw new Rehearsed(made);
      const subject = { kind: 'Data', id: environment, name: path.basename(name) };
      const detail = `${file.entries.length} entries, ${file.assets.length} assets`;
      await record(space.sql, unnamedActors.command, { action: 'imported', subject, detail });
      return made;
    });
    isStored = true;
    return report;
  } catch (error) {
    if (error instanceof Rehearsed) return error.report;
    throw error;
  } finally {
    // What a full disk keeps from being removed now is swept later.
    await staging.clear().catch(() => undefined);
    if (!isStored) await files.discard();
  }
}

function reportOf(
  file: ExportFile,
  plan: Plan,
  tally: Tally,
  missingFiles: MissingFile[],
): ImportReport {
  return {
    counts: {
      contentTypes: file.contentTypes.length,
      entries: file.entries.length,
      assets: file.assets.length,
      locales: file.locales.length,
      webhooks: file.webhooks.length,
    },
    tally,
    missingFiles,
    reshaped: plan.reshaped,
    releases: file.openReleases.map(({ title }) => title),
  };
}
