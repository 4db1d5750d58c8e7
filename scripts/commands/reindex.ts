import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { hasSearch, rebuildSearch } from '../lib/search';
import { readSettings } from '../lib/settings';

export async function reindex(): Promise<void> {
  if (!(await hasSearch())) throw new UserError('src/site.server.ts declares no search indexes.');
  try {
    await rebuildSearch(readSettings());
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `The rebuild stopped, and search goes on with what it has: ${messageOf(error)}`,
    );
  }
}
