import { setTimeout as delay } from 'node:timers/promises';
import { restore as restoreStore } from '../../src/monomer/backend/backup/restore';
import { cannotOpen } from '../../src/monomer/backend/database/database';
import type { Engine } from '../../src/monomer/backend/database/engine';
import { engineOf } from '../../src/monomer/backend/database/engine-of';
import { Outbox } from '../../src/monomer/backend/mail/outbox';
import { counted } from '../../src/monomer/shared/counted';
import { UserError } from '../../src/monomer/shared/user-error';
import { logCommand, withStore } from '../lib/accounts';
import { readSettings, type Settings } from '../lib/settings';
import { replaceSharedSecrets } from '../lib/shared-secrets';

const usageChecks = 10;

/** A site that was just stopped may take a moment to let go. */
async function refuseIfInUse(engine: Engine): Promise<void> {
  for (let checks = 0; checks < usageChecks; checks++) {
    const isInUse = await engine.isInUse().catch((error: unknown) => {
      throw cannotOpen(engine, error);
    });
    if (!isInUse) return;
    await delay(100);
  }
  throw new UserError(
    `${engine.name} is in use. Stop the site, on every machine, and then restore.`,
  );
}

async function canOpenMail(settings: Settings): Promise<boolean> {
  const mail = await withStore(settings, ({ reader }) =>
    reader
      .selectFrom('mail')
      .selectAll()
      .where('status', '=', 'waiting')
      .limit(1)
      .executeTakeFirst(),
  );
  return !mail || Boolean(new Outbox(settings.secret('NEXTAUTH_SECRET')).open(mail));
}

export async function restore(file: string, { force }: { force?: boolean }): Promise<void> {
  const settings = readSettings();
  const engine = await engineOf(settings);
  await refuseIfInUse(engine);
  const { rows, files, manifest, secrets } = await restoreStore(settings, file, force);
  await replaceSharedSecrets(settings, secrets);
  await logCommand(settings, 'restored', 'backup', manifest.createdAt);
  const restored = `${counted(rows, 'row')} and ${counted(files, 'file')}`;
  console.log(`Restored ${restored}, as they were at ${manifest.createdAt}.`);
  console.log(`${engine.name} now holds them.`);
  console.log('Accounts are as they were too. Repeat any later removal of a person, token or key.');
  if (!(await canOpenMail(settings))) {
    console.log(
      'Waiting mail was sealed with another NEXTAUTH_SECRET. Set that one before a start.',
    );
  }
}
