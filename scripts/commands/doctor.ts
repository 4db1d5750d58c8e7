import { describeApiError, managementClient } from '../../src/monomer/engine/management';
import { checkAddresses } from '../../src/monomer/model/inspection/address-checks';
import { checkBlocks } from '../../src/monomer/model/inspection/block-checks';
import { checkContent } from '../../src/monomer/model/inspection/content-checks';
import { checkDrift } from '../../src/monomer/model/inspection/drift';
import { checkReleases } from '../../src/monomer/model/inspection/release-checks';
import {
  readPublished,
  type Finding,
  type Snapshot,
} from '../../src/monomer/model/inspection/snapshot';
import { checkTexts } from '../../src/monomer/model/inspection/text-checks';
import { counted } from '../../src/monomer/shared/counted';
import { UserError } from '../../src/monomer/shared/user-error';
import { loadMigrations, loadRegistry, loadSiteConfig } from '../lib/project';
import { checkReachability } from '../lib/reachability';
import { localOrigin } from '../lib/settings';
import { requireStore, targetSettings, type Target } from '../lib/target';
import { withBackend } from '../lib/with-backend';

interface Options extends Target {
  json?: boolean;
  strict?: boolean;
  usage?: boolean;
}

interface Diagnosis {
  findings: Finding[];
  usage: Record<string, string[]>;
}

const mostListed = 20;

async function diagnose(target: Target, diagnosis: Diagnosis): Promise<void> {
  const settings = await targetSettings(target);
  await requireStore(settings);
  const [config, migrations, registry] = await Promise.all([
    loadSiteConfig(),
    loadMigrations(),
    loadRegistry(),
  ]);
  await withBackend(settings, async (connection) => {
    // The other keys of a site that runs elsewhere are not known here.
    if (!target.remote) diagnosis.findings = await checkReachability(settings, connection);
    const management = managementClient(connection, settings.secret('CONTENTFUL_MANAGEMENT_TOKEN'));
    const snapshot = await readPublished(management);
    const blocks = checkBlocks(snapshot, config, registry);
    const drift = await checkDrift({ management, locales: config.locales, migrations }, snapshot);
    const origin = process.env.SITE_URL || localOrigin(settings);
    const checkEntries = (content: Snapshot): Finding[] => [
      ...checkContent(content, config),
      ...checkAddresses(content, config, origin),
    ];
    const releases = await checkReleases(management, snapshot, (content) => [
      ...checkBlocks(content, config, registry).findings,
      ...checkEntries(content),
    ]);
    diagnosis.findings = [
      diagnosis.findings,
      drift,
      checkTexts(config),
      blocks.findings,
      checkEntries(snapshot),
      releases,
    ].flat();
    diagnosis.usage = blocks.usage;
  });
}

function* lines({ findings, usage }: Diagnosis, showsUsage?: boolean): Iterable<string> {
  for (const check of new Set(findings.map((finding) => finding.check))) {
    const own = findings.filter((finding) => finding.check === check);
    yield `${check}:`;
    for (const { level, entryId, message } of own.slice(0, mostListed))
      yield `  ${level}  ${entryId ? `${entryId}: ` : ''}${message}`;
    if (own.length > mostListed) yield `  and ${own.length - mostListed} more, which --json lists`;
  }
  const variants = Object.entries(usage);
  if (showsUsage)
    for (const [id, paths] of variants) yield `${id}: ${paths.join(', ') || 'on no page'}`;
  else if (variants.length > 0) {
    yield `${variants.filter(([, paths]) => paths.length > 0).length} of ${variants.length} variants are in use. --usage says where.`;
  }
}

export async function doctor({ json, strict, usage, ...target }: Options): Promise<void> {
  const diagnosis: Diagnosis = { findings: [], usage: {} };
  await diagnose(target, diagnosis).catch((error: unknown) => {
    const message =
      error instanceof UserError
        ? error.message
        : `The content could not be checked: ${describeApiError(error)}`;
    diagnosis.findings.push({ check: 'configuration', level: 'error', message });
  });
  const errors = diagnosis.findings.filter(({ level }) => level === 'error').length;
  const warnings = diagnosis.findings.length - errors;
  const ok = errors === 0 && !(strict && warnings > 0);
  const verdict = `${counted(errors, 'error')}, ${counted(warnings, 'warning')}.`;
  console.log(
    json
      ? JSON.stringify({ ok, errors, warnings, ...diagnosis }, null, 2)
      : [...lines(diagnosis, usage), verdict].join('\n'),
  );
  process.exitCode = ok ? 0 : 1;
}
