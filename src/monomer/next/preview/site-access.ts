// Who may browse a preview of the whole site, and which state of it they get.
import { LRUCache } from 'lru-cache';
import { futureSite } from '../../engine/preview/future-site';
import type { FutureSite } from '../../engine/preview/previewed';
import { processState } from '../../engine/process-state';
import type { Generated } from '../../engine/services';
import {
  sitePreviewId,
  sitePreviewParameters as names,
  siteState,
  type SiteState,
} from '../../shared/preview-links';
import { previewAccess } from './access';

/** A page's islands ask again and again, and share what was read for it. No page is given these. */
const lately = processState(
  'futureSites',
  () => new LRUCache<string, FutureSite>({ max: 8, ttl: 30_000 }),
);

const keyOf = ({ release, at }: SiteState): string => `${release} ${at}`;
const isLive = ({ release, at }: SiteState): boolean => !release && !at;

/** A token fixes the state. Only an editor may choose one in the address. */
export async function permittedState(query: URLSearchParams): Promise<SiteState | undefined> {
  const grant = await previewAccess(sitePreviewId, query.get(names.token));
  if (!grant) return undefined;
  if (!grant.isEditor) return { release: grant.release, at: grant.at };
  const [release, at] = [names.release, names.at].map((name) => query.get(name) ?? undefined);
  return siteState.safeParse({ release, at }).data;
}

/** Nothing for the site as it is. */
export function siteForPage(generated: Generated, state: SiteState): FutureSite | undefined {
  if (isLive(state)) return undefined;
  const site = futureSite(generated, state);
  lately.set(keyOf(state), site);
  return site;
}

/** For what an island asks of the site's own routes, by the query of the preview that it is on. */
export async function siteForIsland(
  generated: Generated,
  query: URLSearchParams,
): Promise<FutureSite | undefined> {
  const state = await permittedState(query);
  return state && (lately.get(keyOf(state)) ?? siteForPage(generated, state));
}
