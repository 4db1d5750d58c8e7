import { z } from 'zod';
import { contentLimits } from '../../shared/content-limits';
import type { SiteState } from '../../shared/preview-links';
import { requireVariable, siteOrigin } from '../connection';
import { ContentClient } from '../content/client';
import type { ContentSource } from '../content/source';
import { ifFound, managementClient } from '../management';
import { RouteStore } from '../routing/route-store';
import type { RouteTable } from '../routing/route-table';
import { servicesOf, type Generated } from '../services';
import type { FutureSite, Overlay } from './previewed';

const link = z.object({ sys: z.object({ id: z.string(), linkType: z.string() }) });
const release = z.object({
  title: z.string(),
  sys: z.object({ status: z.string().optional(), publishedAt: z.string().optional() }),
  entities: z.object({
    items: z.array(z.union([link, z.object({ entity: link }).transform(({ entity }) => entity)])),
  }),
});
const scheduledActions = z.object({
  items: z.array(z.object({ entity: link })),
  pages: z.object({ next: z.string().optional() }).optional(),
});

export type Release = z.infer<typeof release>;

function managed({ connection }: ContentSource, path: string): Promise<unknown> {
  const management = managementClient(connection, requireVariable('CONTENTFUL_MANAGEMENT_TOKEN'));
  return management.raw.get(path);
}

/** Nothing if it was deleted. */
export async function readRelease(source: ContentSource, id: string): Promise<Release | undefined> {
  const { spaceId, environment } = source.connection;
  const path = `/spaces/${spaceId}/environments/${environment}/releases/${id}`;
  return release.optional().parse(await ifFound(managed(source, path)));
}

/** Every entry and asset that any open state can differ in: it is no harm to name too many. */
async function changingIds(source: ContentSource, state: SiteState): Promise<string[]> {
  const { spaceId, environment } = source.connection;
  const query = new URLSearchParams({
    'environment.sys.id': environment,
    'sys.status': 'scheduled',
    limit: String(contentLimits.defaultPageSize),
  });
  const named = state.release ? [{ id: state.release, linkType: 'Release' }] : [];
  for (let path: string | undefined = `/spaces/${spaceId}/scheduled_actions?${query}`; path;) {
    const { items, pages } = scheduledActions.parse(await managed(source, path));
    named.push(...items.map(({ entity }) => entity.sys));
    path = pages?.next;
  }
  const ids = named.map(async ({ id, linkType }) => {
    if (linkType !== 'Release') return [id];
    return (await readRelease(source, id))?.entities.items.map(({ sys }) => sys.id) ?? [];
  });
  return [...new Set((await Promise.all(ids)).flat())];
}

/** Reads the site with a release, or on a date. It keeps what it has read, so make one for each page. */
export function futureSite(generated: Generated, state: SiteState): FutureSite {
  const live = servicesOf(generated).source;
  const token = requireVariable('CONTENTFUL_PREVIEW_TOKEN');
  // With no time, a scheduled release would bring along all that is scheduled before it.
  const timeline = { ...state, at: state.at ?? new Date(0).toISOString() };
  const client = new ContentClient(live.connection, token, true, { timeline });
  const source = { ...live, client };

  let table: Promise<RouteTable> | undefined;
  const routes = (): Promise<RouteTable> =>
    (table ??= new RouteStore(source, siteOrigin()).whole());

  let overlays: Promise<FutureSite['overlay']> | undefined;
  const openOverlays = async (): Promise<FutureSite['overlay']> => {
    const [{ overlaysOf }, ids] = await Promise.all([
      import('../indexing/overlay'),
      changingIds(source, state),
    ]);
    return overlaysOf(ids, source, await routes());
  };
  const overlay = async (names: readonly string[]): Promise<Overlay> =>
    (await (overlays ??= openOverlays()))(names);
  return { source, routes, overlay };
}
