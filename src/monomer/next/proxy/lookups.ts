// What the proxy reads of the CMS to decide on a change.
import type { Connection } from '../../engine/connection';
import { Refusal } from '../../engine/refusals';
import { mediaType } from '../../shared/accounts/roles';
import { inChunks } from '../../shared/chunks';
import type { Release } from '../../shared/releases';
import type { Named } from './rules';
import { send } from './upstream';

export interface Item {
  sys: {
    id: string;
    version: number;
    firstPublishedAt?: string;
    contentType?: { sys: { id: string } };
  };
}

interface Scheduled {
  action: string;
  entity: { sys: Named };
}

/** Keeps the address of a request well under what servers accept. */
const idsPerLookup = 80;

export class Lookups {
  private readonly space: string;
  private readonly environment: string;

  constructor(private readonly connection: Connection) {
    this.space = `${connection.managementOrigin}/spaces/${connection.spaceId}`;
    this.environment = `${this.space}/environments/${connection.environment}`;
  }

  item(collection: string, id: string, release?: string): Promise<Item | undefined> {
    return find(`${this.within(release)}/${collection}/${id}`);
  }

  release(id: string): Promise<Release & { sys: { schemaVersion?: string } }> {
    return get(`${this.environment}/releases/${encodeURIComponent(id)}`);
  }

  async trashed(id: string): Promise<Item> {
    return (await get<{ item: Item }>(`${this.environment}/trash/${id}`)).item;
  }

  async localizedFields(type: string): Promise<string[]> {
    const { items } = await get<{ items: { fields: { id: string; localized?: boolean }[] }[] }>(
      `${this.environment}/public/content_types?sys.id=${encodeURIComponent(type)}`,
    );
    return items.flatMap(({ fields }) => fields.flatMap((each) => (each.localized ? each.id : [])));
  }

  async hasAnyOfType(ids: readonly string[], type: string): Promise<boolean> {
    return (await this.entries(ids, `&sys.contentType.sys.id=${type}`)).length > 0;
  }

  /** The content type of each, or nothing for one that is not found. */
  async typesOf(links: readonly Named[], releaseId?: string): Promise<(string | undefined)[]> {
    const ids = links.flatMap(({ linkType, id }) => (linkType === 'Asset' ? [] : id));
    const found = await this.entries(ids);
    const known = new Set(found.map(({ sys }) => sys.id));
    const lacking = ids.filter((id) => !known.has(id));
    // What was made inside a release is nowhere else.
    if (releaseId && lacking.length > 0 && (await this.release(releaseId)).sys.schemaVersion) {
      found.push(...(await this.entries(lacking, '', releaseId)));
    }
    const types = new Map(found.map(({ sys }) => [sys.id, sys.contentType?.sys.id]));
    return links.map(({ linkType, id }) => (linkType === 'Asset' ? mediaType : types.get(id)));
  }

  async scheduledEntity(id: string): Promise<Scheduled['entity']> {
    return (await get<Scheduled>(this.schedules(`/${id}`))).entity;
  }

  async waitingFor(id: string): Promise<Scheduled[]> {
    const url = `${this.schedules('')}&entity.sys.id=${id}&sys.status[in]=scheduled`;
    return (await find<{ items: Scheduled[] }>(url))?.items ?? [];
  }

  /** Whether a schedule waits that acts on an item or a release as it then is. */
  async isLooselyScheduled(id: string): Promise<boolean> {
    return (await this.waitingFor(id)).some(({ action, entity: { sys } }) =>
      sys.linkType === 'Release' ? sys.version === undefined : action === 'publish',
    );
  }

  /** A release that is only a list holds no copies, so it sends its items' drafts. */
  async isInScheduledList({ linkType, id }: Named): Promise<boolean> {
    const query = `entities.sys.linkType=${linkType}&entities.sys.id[in]=${id}&sys.status[in]=active`;
    const url = `${this.environment}/releases?${query}&sys.schemaVersion=Release.v1&limit=1000`;
    for (const { sys } of (await find<{ items: Item[] }>(url))?.items ?? []) {
      if ((await this.waitingFor(sys.id)).some(({ action }) => action === 'publish')) return true;
    }
    return false;
  }

  private schedules(path: string): string {
    return `${this.space}/scheduled_actions${path}?environment.sys.id=${this.connection.environment}`;
  }

  private within(release: string | undefined): string {
    return release ? `${this.environment}/releases/${release}` : this.environment;
  }

  private async entries(ids: readonly string[], filter = '', release?: string): Promise<Item[]> {
    const found: Item[] = [];
    for (const some of inChunks(ids, idsPerLookup)) {
      const query = `sys.id[in]=${some.join()}${filter}&select=sys&limit=${idsPerLookup}`;
      found.push(
        ...(await get<{ items: Item[] }>(`${this.within(release)}/entries?${query}`)).items,
      );
    }
    return found;
  }
}

async function find<Found>(url: string): Promise<Found | undefined> {
  const reply = await send(url);
  if (reply.status === 404) return undefined;
  if (!reply.ok) throw new Refusal(reply.status, 'LookupFailed', 'The item could not be read.');
  const found: Found = await reply.json();
  return found;
}

async function get<Found>(url: string): Promise<Found> {
  const found = await find<Found>(url);
  if (found) return found;
  throw new Refusal(404, 'NotFound', 'The item does not exist.');
}
