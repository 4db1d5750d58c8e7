// What the screens share that read the whole site.
import { Button, Progress } from '@chakra-ui/react';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { LoadFailure } from '../frame/states';
import { defineTexts, useLanguage, useTexts } from '../language';
import type { OnProgress } from '../data/read-whole';

const texts = defineTexts({
  en: {
    reading: 'Reading the site',
    count: (read: string, total: string) => `${read} of ${total}`,
    again: 'Refresh',
  },
  pt: {
    reading: 'Lendo o site',
    count: (read, total) => `${read} de ${total}`,
    again: 'Atualizar',
  },
  es: {
    reading: 'Leyendo el sitio',
    count: (read, total) => `${read} de ${total}`,
    again: 'Actualizar',
  },
});

/** Going to a field and back shows the last result at once, and reads nothing for this long. */
const freshMilliseconds = 60_000;

interface Survey<Result> {
  result?: Result;
  /** Stands in until there is a result. */
  waiting: ReactNode;
  /** The button that reads again. */
  again: ReactNode;
  refresh: () => unknown;
}

export function useSurvey<Result>(
  name: string,
  read: (onProgress: OnProgress) => Promise<Result>,
): Survey<Result> {
  const text = useTexts(texts);
  const language = useLanguage();
  const [lists, setLists] = useState<Record<string, [number, number]>>({});
  const { data, error, isValidating, mutate } = useSWR<Result, Error>(
    ['survey', name],
    () => read((path, ...counts) => setLists((before) => ({ ...before, [path]: counts }))),
    {
      dedupingInterval: freshMilliseconds,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
      shouldRetryOnError: false,
      // To compare two results would take as long as to show the new one.
      compare: Object.is,
    },
  );
  const sum = (side: 0 | 1): number => Object.values(lists).reduce((all, n) => all + n[side], 0);
  const [done, total] = [sum(0), sum(1)];
  const refresh = (): unknown => mutate();

  return {
    result: error && !isValidating ? undefined : data,
    refresh,
    waiting:
      error && !isValidating ? (
        <LoadFailure retry={refresh} />
      ) : (
        <Progress.Root
          value={total ? done : null}
          max={total || 1}
          size="xs"
          maxW="xs"
          w="full"
          mx="auto"
          py="24"
        >
          <Progress.Label mb="2" fontWeight="normal" color="fg.muted">
            {text.reading}
            {total > 0 &&
              `: ${text.count(done.toLocaleString(language), total.toLocaleString(language))}`}
          </Progress.Label>
          <Progress.Track aria-label={text.reading}>
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      ),
    again: (
      <Button size="sm" variant="outline" bg="bg" loading={isValidating} onClick={refresh}>
        <RefreshCw /> {text.again}
      </Button>
    ),
  };
}
