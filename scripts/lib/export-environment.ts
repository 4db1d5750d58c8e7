// Reads an environment through the Management API, so that it works on the hosted service too.
import type { Resource } from '../../src/monomer/backend/content/resources';
import { isChanged } from '../../src/monomer/backend/content/versions';
import type { Connection } from '../../src/monomer/engine/connection';
import { ifFound, managementClient } from '../../src/monomer/engine/management';
import { readPages, type ListPage } from '../../src/monomer/shared/paging';
import { UserError } from '../../src/monomer/shared/user-error';

type Publishable = Record<'contentTypes' | 'entries' | 'assets', Resource[]>;

export interface Export extends Publishable {
  publishedVersions?: Publishable;
  locales: Resource[];
  tags: Resource[];
  [section: string]: unknown;
}

/** Small enough that a page of large entries stays within the hosted cap on a response. */
const pageSize = 100;
const idsPerRequest = 50;

export async function exportEnvironment(connection: Connection, token: string): Promise<Export> {
  const { raw } = managementClient(connection, token);
  const space = `/spaces/${connection.spaceId}`;
  const environment = `${space}/environments/${encodeURIComponent(connection.environment)}`;
  if (!(await ifFound(raw.get(environment)))) {
    throw new UserError(`There is no environment "${connection.environment}".`);
  }

  function all(path: string, query: Record<string, string> = {}): Promise<Resource[]> {
    return readPages(
      (paging) => raw.get<ListPage<Resource>>(path, { params: { ...query, ...paging } }),
      { limit: pageSize, keyOf: ({ sys }) => `${sys.id} ${sys.contentType?.sys.id}` },
    );
  }

  async function publishable(name: string): Promise<{ drafts: Resource[]; live: Resource[] }> {
    const drafts = await all(`${environment}/${name}`, { order: 'sys.createdAt,sys.id' });
    const changed = drafts.filter(isChanged).map(({ sys }) => sys.id);
    const live = [];
    while (changed.length > 0) {
      const ids = changed.splice(0, idsPerRequest).join(',');
      live.push(...(await all(`${environment}/public/${name}`, { 'sys.id[in]': ids })));
    }
    return { drafts, live };
  }

  const contentTypes = await publishable('content_types');
  const entries = await publishable('entries');
  const assets = await publishable('assets');
  const live = { contentTypes: contentTypes.live, entries: entries.live, assets: assets.live };
  const extras = await ifFound(raw.get<{ sections: object }>(`${environment}/import_extras`));
  return {
    contentTypes: contentTypes.drafts,
    tags: await all(`${environment}/tags`),
    editorInterfaces: await all(`${environment}/editor_interfaces`),
    entries: entries.drafts,
    assets: assets.drafts,
    locales: await all(`${environment}/locales`),
    webhooks: await all(`${space}/webhook_definitions`),
    roles: await all(`${space}/roles`),
    ...(Object.values(live).flat().length > 0 && { publishedVersions: live }),
    ...extras?.sections,
  };
}
