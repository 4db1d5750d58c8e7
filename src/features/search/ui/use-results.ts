import { useEffect, useState } from 'react';
import { longestWindow, type Results } from '../facets';

const timeoutMilliseconds = 15_000;

/** The results of a search from some offset on. */
export interface Held<Item> extends Results<Item> {
  url: string;
  offset: number;
  /** The last request gave fewer than were asked for. */
  isExhausted?: boolean;
}

export interface Loading<Item> {
  /** While a search loads, these are the previous one's. */
  results: Results<Item> | undefined;
  isLoading: boolean;
  hasFailed: boolean;
  retry: () => void;
}

export async function fetchResults<Item>(url: string): Promise<Results<Item>> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMilliseconds) });
  if (!response.ok) throw new Error(`The search answered ${response.status}.`);
  const results: Promise<Results<Item>> = response.json();
  return results;
}

/** Fetches what a window lacks, so that showing more never loads the first items again. */
export function useResults<Item extends { id: string }>(
  url: string | undefined,
  { offset, length }: { offset: number; length: number },
  initial?: Held<Item>,
): Loading<Item> {
  const [held, setHeld] = useState(initial);
  const [failed, setFailed] = useState<string>();

  const kept = held && held.url === url && held.offset === offset ? held : undefined;
  const from = offset + (kept?.items.length ?? 0);
  const count = Math.min(offset + length - from, longestWindow);
  const isCovered = kept && (count <= 0 || from >= kept.total || kept.isExhausted);
  const request = url && !isCovered ? `${url}&offset=${from}&length=${count}` : undefined;
  const hasFailed = request !== undefined && failed === request;

  useEffect(() => {
    if (!url || !request || hasFailed) return;
    let isWanted = true;
    fetchResults<Item>(request).then(
      (reply) => {
        if (!isWanted) return;
        const items = [...(kept?.items ?? []), ...reply.items];
        setHeld({ ...reply, items, url, offset, isExhausted: reply.items.length < count });
        setFailed(undefined);
      },
      () => isWanted && setFailed(request),
    );
    return () => void (isWanted = false);
  }, [url, offset, count, kept, request, hasFailed]);

  // A publish between two requests can move an item from one into the other.
  const unique = new Map(held?.items.slice(0, length).map((item) => [item.id, item]));
  return {
    results: url && held ? { ...held, items: [...unique.values()] } : undefined,
    isLoading: request !== undefined && !hasFailed,
    hasFailed,
    retry: () => setFailed(undefined),
  };
}
