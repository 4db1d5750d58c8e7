// Migrates a copy of the live environment, and points the alias at it only if all went well.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Registry } from '../../engine/blocks/registry';
import type { Connection } from '../../engine/connection';
import {
  describeApiError,
  ifFound,
  managementClient,
  type Management,
} from '../../engine/management';
import { deploymentId, hiddenMaster } from '../../engine/releases';
import type { SiteConfig } from '../../engine/site-config';
import { UserError } from '../../shared/user-error';
import { checkAddresses } from '../inspection/address-checks';
import { checkBlocks } from '../inspection/block-checks';
import { checkContent } from '../inspection/content-checks';
import { checkReleases } from '../inspection/release-checks';
import { readPublished, type Finding, type Snapshot } from '../inspection/snapshot';
import { applyMigrations } from '../migrations/apply';
import { editsBetween, summaryOf, versionsOf, type Versions } from '../migrations/edits';
import { Ledger } from '../migrations/ledger';
import { lockId, withLock } from '../migrations/lock';
import { type MigrateOptions } from '../migrations/options';
import { dueMigrations } from '../migrations/review';
import { deploymentOf, isOutOfRoom, newReleaseName, pruneReleases } from './releases';

export interface DeployOptions extends Pick<
  MigrateOptions,
  'migrations' | 'allowDestructive' | 'skip' | 'lockTimes' | 'report'
> {
  /** Its environment is the alias that the site reads. */
  connection: Connection;
  token: string;
  config: SiteConfig;
  registry: Registry;
  /** Links to it count as the site's own. */
  siteOrigin?: string;
}

function clientFor(
  { connection, token }: Pick<DeployOptions, 'connection' | 'token'>,
  environment = connection.environment,
): Management {
  return managementClient({ ...connection, environment }, token);
}

function listed(lines: readonly string[]): string {
  const more = lines.length > 50 ? [`and ${lines.length - 50} more`] : [];
  return [...lines.slice(0, 50), ...more].map((line) => `\n  ${line}`).join('');
}

/** Pointing `master` at itself removes the alias, which uncovers the environment of that name. */
async function pointAlias(
  management: Management,
  environmentAliasId: string,
  id: string,
): Promise<void> {
  const address = { environmentAliasId };
  if (id === environmentAliasId) return void (await management.environmentAlias.delete(address));
  const environment = { sys: { type: 'Link', linkType: 'Environment', id } };
  const alias = await ifFound(management.environmentAlias.get(address));
  if (alias) await management.environmentAlias.update(address, { ...alias, environment });
  else await management.environmentAlias.createWithId(address, { environment });
}

async function liveEnvironment(management: Management, name: string): Promise<string> {
  const alias = await ifFound(management.environmentAlias.get({ environmentAliasId: name }));
  if (!alias && name !== 'master')
    throw new UserError(
      `"${name}" is no alias, so it cannot be switched. Use "monomer migrate" on it.`,
    );
  return alias?.environment.sys.id ?? name;
}

async function cloneOf(
  management: Management,
  sourceEnvironmentId: string,
  environmentId: string,
): Promise<void> {
  let copy = await management.environment
    .createWithId({ environmentId, sourceEnvironmentId }, { name: environmentId })
    .catch(async (error: unknown) => {
      if (!isOutOfRoom(error)) throw error;
      const { items } = await management.environment.getMany({});
      const others = items.map(({ sys }) => sys.id).filter((id) => id !== sourceEnvironmentId);
      throw new UserError(
        `The space has no room for another environment, so nothing was started. Delete one that you do not need, or use "monomer migrate":${listed(others)}`,
      );
    });
  for (let seconds = 0; copy.sys.status.sys.id !== 'ready'; seconds += 2) {
    if (copy.sys.status.sys.id === 'failed' || seconds > 1800)
      throw new UserError(`The CMS did not finish copying ${sourceEnvironmentId}.`);
    await sleep(2000);
    copy = await management.environment.get({ environmentId });
  }
}

async function errorsIn(
  management: Management,
  { config, registry, siteOrigin }: DeployOptions,
): Promise<string[]> {
  const snapshot = await readPublished(management);
  const check = (content: Snapshot): Finding[] => [
    ...checkContent(content, config),
    ...checkBlocks(content, config, registry).findings,
    ...checkAddresses(content, config, siteOrigin),
  ];
  return [
    ...check(snapshot).filter(({ level }) => level === 'error'),
    ...(await checkReleases(management, snapshot, check)),
  ].map(({ entryId, message }) => `${entryId}: ${message}`);
}

async function migrateCopy(options: DeployOptions, live: string, copy: string): Promise<void> {
  const { connection, config, report } = options;
  const management = clientFor(options, copy);
  const ledger = new Ledger(management, config.locales[0].code);
  await ledger.remove(lockId);
  const known = new Set(await errorsIn(management, options));
  await applyMigrations({
    ...options,
    management,
    locales: config.locales,
    connection: { ...connection, environment: copy },
  });

  report?.('Checking its entries against the new model and the registry.');
  const errors = await errorsIn(management, options);
  const fresh = errors.filter((error) => !known.has(error));
  if (fresh.length > 0)
    throw new UserError(`The migrations would break published content:${listed(fresh)}`);
  if (errors.length > 0) report?.(`Live has these problems already:${listed(errors)}`);
  await ledger.put(deploymentId, {
    name: 'Deployment',
    data: { previous: live, ...summaryOf(await versionsOf(management)) },
  });
}

/** False if it is still there. */
function discard(management: Management, environmentId: string): Promise<boolean> {
  return ifFound(management.environment.delete({ environmentId })).then(
    () => true,
    () => false,
  );
}

/** An edit can land between the last look and the switch. The switch is then undone. */
async function switchTo(
  options: DeployOptions,
  live: string,
  copy: string,
  before: Versions,
): Promise<void> {
  const alias = options.connection.environment;
  const [management, inCopy] = [clientFor(options), clientFor(options, copy)];
  const left = live === alias ? hiddenMaster : live;
  const copied = await versionsOf(inCopy);
  const editsInCopy = async (): Promise<string[]> => editsBetween(copied, await versionsOf(inCopy));
  if (left !== live) await pointAlias(management, left, live);
  await pointAlias(management, alias, copy);

  const late = editsBetween(before, await versionsOf(clientFor(options, left)));
  if (late.length > 0 && (await editsInCopy()).length > 0) {
    throw new UserError(
      `${copy} is live and has been edited, but these edits were made as the alias switched. They are safe in ${left}. Repeat them:${listed(late)}`,
    );
  }
  if (late.length > 0) await pointAlias(management, alias, live);
  // The second name stays, since a build that was made for that model reads it.
  if (late.length === 0) return;
  if (left !== live) await management.environmentAlias.delete({ environmentAliasId: left });

  const stranded = await editsInCopy();
  if (stranded.length === 0) await discard(management, copy);
  const rest =
    stranded.length > 0
      ? `\nThese edits are in ${copy} alone. Repeat them:${listed(stranded)}`
      : '';
  throw new UserError(
    `These were edited as the alias switched, so it was switched back. Deploy again:${listed(late)}${rest}`,
  );
}

/** Returns the environment that is now live, or nothing if no migration was due. */
export async function deployModel(options: DeployOptions): Promise<string | undefined> {
  const { connection, config, migrations, report } = options;
  const alias = connection.environment;
  const [{ code: locale }] = config.locales;
  const isDue = async (): Promise<boolean> =>
    dueMigrations(migrations, await new Ledger(clientFor(options), locale).read()).length > 0;
  if (!(await isDue())) return undefined;
  const live = await liveEnvironment(clientFor(options), alias);
  const management = clientFor(options, live);
  const ledger = new Ledger(management, locale);
  if ((await ledger.read()).length === 0)
    throw new UserError(`${alias} was never migrated. Run "monomer migrate" the first time.`);

  return withLock(ledger, options, async (confirmLock) => {
    // Another run may have deployed while this one waited for the lock.
    if ((await liveEnvironment(management, alias)) !== live || !(await isDue()))
      return deployModel(options);
    const space = {
      clientFor: (id: string) => clientFor(options, id),
      locale,
      report,
    };
    await pruneReleases(space, live);
    const copy = newReleaseName();
    const before = await versionsOf(management);
    try {
      report?.(`Copying ${live} to ${copy}.`);
      await cloneOf(management, live, copy);
      await migrateCopy(options, live, copy);
      await confirmLock();
      const edits = editsBetween(before, await versionsOf(management));
      if (edits.length > 0)
        throw new UserError(
          `These were edited meanwhile, and the copy lacks that. Deploy again:${listed(edits)}`,
        );
    } catch (error) {
      const isRemoved = await discard(management, copy);
      const leftover = isRemoved ? '' : ` If ${copy} was made, it is still there.`;
      throw new UserError(`${describeApiError(error)}\n${alias} is untouched.${leftover}`);
    }

    await switchTo(options, live, copy, before);
    await pruneReleases(space, copy).catch((error: unknown) =>
      report?.(`Old environments were not deleted: ${describeApiError(error)}`),
    );
    return copy;
  });
}

/** Points the alias back. Returns the environment that is live again. */
export async function rollBack(
  options: Pick<DeployOptions, 'connection' | 'token' | 'config'> & { force?: boolean },
): Promise<string> {
  const alias = options.connection.environment;
  const management = clientFor(options);
  const live = await liveEnvironment(management, alias);
  const record = await deploymentOf(management, options.config.locales[0].code);
  if (!record)
    throw new UserError(
      `${alias} was not made by a deployment, so there is nothing to go back to.`,
    );
  const { previous, newest, digest } = record;
  if (!(await ifFound(management.environment.get({ environmentId: previous })))) {
    throw new UserError(`${live} was made from ${previous}, which has been deleted.`);
  }

  const versions = await versionsOf(management);
  if (!options.force && summaryOf(versions).digest !== digest) {
    const edits = [...versions]
      .filter(([, { updatedAt }]) => updatedAt > newest)
      .map(([name]) => name);
    throw new UserError(
      `Content was changed since the deployment, and ${previous} lacks that:${listed(edits.length > 0 ? edits : ['something was deleted'])}\n` +
        `Add --force to go back anyway. The changes stay in ${live}.`,
    );
  }
  await pointAlias(management, alias, previous);
  return previous;
}
