import { restore as restoreStore } from '../../src/backend/backup/restore';
import { Outbox } from '../../src/backend/mail/outbox';
import { UserError } from '../../src/contracts/user-error';
import { withStore } from '../lib/accounts';
import { counted } from '../lib/content-counts';
import { readSettings, type Settings } from '../lib/settings';
import { isOurBackendRunning } from '../lib/with-backend';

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
  if (settings.isEmbedded && (await isOurBackendRunning(settings))) {
    throw new UserError('The site is running. Stop it, on every machine, and then restore.');
  }
  const { rows, files, manifest } = await restoreStore(settings, file, force);
  const restored = `${counted(rows, 'row')} and ${counted(files, 'file')}`;
  console.log(`Restored ${restored}, as they were at ${manifest.createdAt}.`);
  if (!(await canOpenMail(settings))) {
    console.log(
      'Waiting mail was sealed with another NEXTAUTH_SECRET. Set that one before a start.',
    );
  }
}
