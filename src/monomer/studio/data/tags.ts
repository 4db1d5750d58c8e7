import { fold } from '../../shared/fold';
import { ApiError, readAll, type Api } from './api';
import type { Entity } from './entities';

export interface Tag {
  sys: { id: string };
  name: string;
}

export type Metadata = NonNullable<Entity['metadata']>;

/** By name. */
export async function readTags(api: Api): Promise<Tag[]> {
  const tags = await readAll<Tag>(api, '/tags', {}, 1000);
  return tags.sort((one, other) => one.name.localeCompare(other.name));
}

export function tagIdsOf({ metadata }: Pick<Entity, 'metadata'>): string[] {
  return (metadata?.tags ?? []).map(({ sys }) => sys.id);
}

export function withTagIds(metadata: Entity['metadata'], ids: readonly string[]): Metadata {
  const tags = [...new Set(ids)].map(
    (id) => ({ sys: { type: 'Link', linkType: 'Tag', id } }) as const,
  );
  return { ...metadata, tags };
}

export function tagNamed(tags: readonly Tag[], name: string): Tag | undefined {
  return tags.find((tag) => fold(tag.name) === fold(name));
}

/** Gives the tag of that name, which a colleague may have made a moment ago. */
export async function ensureTag(api: Api, name: string): Promise<Tag> {
  const known = tagNamed(await readTags(api), name);
  if (known) return known;
  const words = fold(name).match(/[a-z\d]+/g) ?? ['tag'];
  const id = `${words.join('-').slice(0, 48)}-${Math.random().toString(36).slice(2, 8)}`;
  const body = { name, sys: { id, type: 'Tag', visibility: 'private' } };
  return api<Tag>(`/tags/${id}`, { method: 'PUT', body }).catch(async (error: unknown) => {
    const made =
      error instanceof ApiError && error.status === 422 && tagNamed(await readTags(api), name);
    if (!made) throw error;
    return made;
  });
}
