import useSWR, { type SWRResponse } from 'swr';
import { useStudio } from '../context';
import { readTags, type Tag } from '../data/tags';

export function useTags(): SWRResponse<Tag[], Error> {
  const { api } = useStudio();
  return useSWR('tags', () => readTags(api));
}
