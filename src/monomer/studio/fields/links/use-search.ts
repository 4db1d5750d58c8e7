import { useEffect, useState } from 'react';
import useSWRInfinite from 'swr/infinite';
import { useStudio } from '../../context';
import type { RequestOptions } from '../../data/api';
import { collectionOf, type Entity, type Kind, type Page } from '../../data/entities';

const pageSize = 20;
const pauseMilliseconds = 200;

interface Search {
  /** Undefined until the first page has come. */
  found?: Entity[];
  hasFailed: boolean;
  retry: () => void;
  loadMore?: () => void;
}

/** Searches on the server once typing pauses, the latest changed first. */
export function useSearch(kind: Kind, text: string, filters: RequestOptions['query']): Search {
  const { api } = useStudio();
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text.trim()), pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [text]);

  const queryOf = (page: number) => ({
    ...filters,
    query: settled || undefined,
    'sys.archivedAt[exists]': false,
    order: '-sys.updatedAt',
    limit: pageSize,
    skip: page * pageSize,
  });
  const { data, error, size, setSize, mutate } = useSWRInfinite<Page<Entity>, Error>(
    (page) => ({ kind, query: queryOf(page) }),
    ({ query }: RequestOptions) => api(collectionOf(kind), { query }),
    { keepPreviousData: true, dedupingInterval: 0 },
  );
  const found = data?.flatMap(({ items }) => items);
  const hasMore = (data?.[0]?.total ?? 0) > (found?.length ?? 0);
  return {
    found,
    hasFailed: error !== undefined,
    retry: () => void mutate(),
    loadMore: hasMore ? () => void setSize(size + 1) : undefined,
  };
}
