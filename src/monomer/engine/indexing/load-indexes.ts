import { loadSiteServer } from '../../shared/site-server';
import { UserError } from '../../shared/user-error';
import { namesOf, type DeclaredIndex, type SearchExtension } from './declaration';

/** What `site.server.ts` declares. The command and the front server may ask, but not Next's code. */
export async function loadIndexes(): Promise<readonly DeclaredIndex[]> {
  const { indexes } = await loadSiteServer<SearchExtension>();
  const declared = (await indexes?.())?.default ?? [];
  const names = declared.flatMap((each) => [...namesOf(each), ...Object.keys(each.replicas ?? {})]);
  const repeated = names.find((name, at) => names.indexOf(name) !== at);
  if (repeated) throw new UserError(`Two search indexes are named "${repeated}".`);
  return declared;
}
