// A hosted space keeps no bases, so its translations are compared with the published versions.
import useSWR from 'swr';
import { useStudio, type Studio } from '../context';
import { keyOf, refOf, statusOf, type Entity } from '../data/entities';
import { readByIds } from '../store/by-ids';
import { keepsBases } from './outdated-translations';

export type PublishedVersions = ReadonlyMap<string, Entity>;

function needingOne(studio: Studio, entities: readonly Entity[]): Entity[] {
  return keepsBases(studio) ? [] : entities.filter((each) => statusOf(each) === 'changed');
}

/** By key, of those that need one. */
export async function readPublishedVersions(
  studio: Studio,
  entities: readonly Entity[],
): Promise<PublishedVersions> {
  const found = await readByIds(studio.api, needingOne(studio, entities).map(refOf), '/public');
  return new Map(found.map((entity) => [keyOf(refOf(entity)), entity]));
}

export function usePublishedVersions(entities: readonly Entity[]): PublishedVersions | undefined {
  const studio = useStudio();
  const wanted = needingOne(studio, entities);
  const key = wanted.map(({ sys }) => `${sys.id} ${sys.publishedVersion}`).join();
  return useSWR(key && ['published versions', key], () => readPublishedVersions(studio, wanted))
    .data;
}
