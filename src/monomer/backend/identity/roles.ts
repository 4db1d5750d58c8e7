import { editorRole } from '../../shared/accounts/roles';
import { loadSiteServer } from '../../shared/site-server';

/** Monomer's role and those that `site.server.ts` declares, in alphabetical order. */
export async function declaredRoles(): Promise<string[]> {
  const { roles = [] } = await loadSiteServer<{ roles: readonly string[] }>();
  return [...new Set([editorRole, ...roles])].sort();
}
