import { backUp } from '../../src/monomer/backend/backup/backup';
import { engineOf } from '../../src/monomer/backend/database/engine-of';
import { counted } from '../../src/monomer/shared/counted';
import { UserError } from '../../src/monomer/shared/user-error';
import { logCommand } from '../lib/accounts';
import { readSettings } from '../lib/settings';

export async function backup(file: string): Promise<void> {
  const settings = readSettings();
  const { rows, files, lacking, written } = await backUp(settings, file);
  await logCommand(settings, 'exported', 'backup');
  console.log(`${(await engineOf(settings)).name} was read.`);
  console.log(`Wrote ${counted(rows, 'row')} and ${counted(files, 'file')} to ${written}.`);
  console.log('It holds personal data and the generated secrets, so keep it private.');
  if (process.env.NEXTAUTH_SECRET) {
    console.log(
      'Keep NEXTAUTH_SECRET too: waiting mail and authenticator apps cannot be used without it.',
    );
  }
  if (lacking.length > 0) {
    const lost = counted(lacking.length, 'file');
    const kept = written === file ? '' : ` ${file} is left as it was.`;
    throw new UserError(
      `It lacks ${lost} that the store has lost, such as ${lacking[0]}. ` +
        `Check DATA_DIR and FILES_URL.${kept}`,
    );
  }
}
