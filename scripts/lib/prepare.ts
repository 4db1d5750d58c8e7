// Migrates, seeds and indexes for a start. It is a process of its own, so that the memory which
// that takes is given back before visitors come.
import { once } from 'node:events';
import { messageOf } from '../../src/monomer/shared/user-error';
import { prepareUsers } from './accounts';
import { prepareContent } from './prepare-content';
import { prepareSearch } from './search';
import { localOrigin, readSettings } from './settings';

process.once('disconnect', () => process.exit(1));
process.send?.('loaded');
await once(process, 'message');

try {
  const settings = readSettings();
  // A hosted space is changed only by `monomer migrate`, never by a start.
  if (settings.isEmbedded)
    await prepareContent(settings, localOrigin(settings), process.argv.includes('--dev'));
  if (settings.hasOwnAccounts && !process.argv.includes('--content')) await prepareUsers(settings);
  await prepareSearch(settings);
  process.exit(0);
} catch (error) {
  process.send?.(messageOf(error), () => process.exit(1));
}
