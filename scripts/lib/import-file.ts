import { ContentService } from '../../src/monomer/backend/content/service';
import type { Choices } from '../../src/monomer/backend/content/transfer/copies';
import { importFile, type ImportReport } from '../../src/monomer/backend/content/transfer/import';
import { Destinations } from '../../src/monomer/backend/http/destinations';
import { counted } from '../../src/monomer/shared/counted';
import { UserError } from '../../src/monomer/shared/user-error';
import { describeContent } from './content-counts';
import type { Settings } from './settings';

export interface ImportOptions extends Choices {
  env?: string;
  downloadAssets?: boolean;
  dryRun?: boolean;
}

/** Opens the store itself. A running backend sees what is written there at once. */
export async function withContentService<Result>(
  { isEmbedded, dataDir, databaseUrl, filesUrl, connection }: Settings,
  work: (service: ContentService) => Promise<Result>,
): Promise<Result> {
  if (!isEmbedded) {
    throw new UserError(
      'This imports into the embedded backend. For a hosted space, use contentful-import.',
    );
  }
  const destinations = new Destinations(connection.assetOrigins);
  const { spaceId } = connection;
  const service = await ContentService.open({
    dataDir,
    databaseUrl,
    filesUrl,
    spaceId,
    destinations,
  });
  return work(service).finally(() => service.close());
}

export async function importFrom(
  file: string,
  settings: Settings,
  { env: environment = settings.connection.environment, ...options }: ImportOptions = {},
): Promise<string> {
  const report = await withContentService(settings, (service) =>
    importFile(service, file, { ...options, environment }),
  );
  const what = `${describeContent(report.counts)} into ${environment}`;
  const head = options.dryRun
    ? `Nothing was written. This is the report of importing ${what}.`
    : `Imported ${what}.`;
  return [head, ...notesOn(report)].join('\n');
}

export function* notesOn({
  counts,
  tally,
  missingFiles,
  reshaped,
  releases,
}: ImportReport): Iterable<string> {
  if (tally.replaced + tally.unchanged > 0) {
    const { added, replaced, unchanged } = tally;
    yield `Of the entries and assets, ${added} were new, ${replaced} replaced and ${unchanged} the same.`;
    if (tally.addedLive.length > 0) {
      yield 'These were not here, or had been deleted, and are now published:';
      yield `  ${tally.addedLive.join(', ')}`;
    }
  }
  if (counts.webhooks > 0) yield 'Webhooks that came with the file are switched off.';
  if (releases.length > 0)
    yield `These releases are open, with no schedule: ${releases.join(', ')}`;
  if (reshaped.length > 0) yield `These types now have the file's fields: ${reshaped.join(', ')}`;
  if (tally.kept.length > 0) {
    yield 'These are newer than the file, and were kept. To replace them, add --overwrite:';
    yield `  ${tally.kept.join(', ')}`;
  }
  if (tally.heldBack.length > 0) {
    yield 'These had edits that were not live, and came as drafts. Publish them in the Studio, or add --publish-edits:';
    yield `  ${tally.heldBack.join(', ')}`;
  }
  if (missingFiles.length > 0) {
    yield (
      `No bytes for ${counted(missingFiles.length, 'asset file')}, so the site shows its fallback. ` +
      "Put the exporter's asset folders beside the file, or add --download-assets:"
    );
    for (const { assetId, address, cause } of missingFiles) {
      yield `  ${assetId}: ${address}${cause ? ` (${cause})` : ''}`;
    }
  }
}
