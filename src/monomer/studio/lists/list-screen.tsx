import { Box, Button, Heading, HStack, IconButton, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, Inbox, SearchX } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { BulkBar } from '../bulk/bulk-bar';
import { useSelection, type Selection } from '../bulk/selection';
import { useStudio } from '../context';
import type { Kind } from '../data/entities';
import { Sheet } from '../frame/sheet';
import { LoadFailure, Loading, Notice } from '../frame/states';
import { useLanguage, useTexts } from '../language';
import { useLocation } from '../navigation';
import { useStoreValue } from '../store/hooks';
import { changeFilters } from './address';
import { FilterBar } from './filter-bar';
import { pageSize as listPageSize, readFilters } from './list-query';
import { readList, type Listed } from './read-list';
import { listTexts } from './texts';

interface Props {
  title: string;
  kind: Kind;
  /** The content types that the list holds, if not all. */
  typeIds?: readonly string[];
  /** Makes a new item. */
  action?: ReactNode;
  extraFilter?: ReactNode;
  /** Shown between the filters and the items. */
  banner?: ReactNode;
  /** Those who may change nothing get no selection. */
  children: (listed: Listed, selection?: Selection) => ReactNode;
}

export function Pager({
  page,
  total,
  pageSize,
}: Record<'page' | 'total' | 'pageSize', number>): ReactNode {
  const text = useTexts(listTexts);
  const language = useLanguage();
  const format = (count: number): string => count.toLocaleString(language);
  const last = Math.min(page * pageSize, total);
  const turn = (label: string, to: number, icon: ReactNode, isPossible: boolean): ReactNode => (
    <IconButton
      aria-label={label}
      size="sm"
      variant="outline"
      disabled={!isPossible}
      onClick={() => changeFilters({ page: String(to) })}
    >
      {icon}
    </IconButton>
  );
  return (
    <HStack>
      <Text aria-live="polite" flex="1" color="fg.muted">
        {text.range(
          format(Math.min((page - 1) * pageSize + 1, total)),
          format(last),
          format(total),
        )}
      </Text>
      {total > pageSize && (
        <>
          {turn(text.previous, page - 1, <ChevronLeft />, page > 1)}
          {turn(text.next, page + 1, <ChevronRight />, last < total)}
        </>
      )}
    </HStack>
  );
}

const restMilliseconds = 150;

/** Work on many items changes the store many times a second. */
function useRested(revision: number): number {
  const [rested, setRested] = useState(revision);
  useEffect(() => {
    const timer = setTimeout(() => setRested(revision), restMilliseconds);
    return () => clearTimeout(timer);
  }, [revision]);
  return rested;
}

function Empty({ isFiltered }: { isFiltered: boolean }): ReactNode {
  const text = useTexts(listTexts);
  if (!isFiltered) return <Notice icon={<Inbox />} title={text.empty} />;
  return (
    <Notice icon={<SearchX />} title={text.noMatch}>
      <Button
        size="sm"
        variant="outline"
        onClick={() => changeFilters({ q: '', status: '', tag: '' })}
      >
        {text.clear}
      </Button>
    </Notice>
  );
}

/** One page of a search on the server. Its filters and page live in the address. */
export function ListScreen({
  title,
  kind,
  typeIds,
  action,
  extraFilter,
  banner,
  children,
}: Props): ReactNode {
  const studio = useStudio();
  const filters = readFilters(useLocation().query);
  // A save that ends, or a new upload, changes the list.
  const revision = useRested(useStoreValue((store) => store.revision));
  const { data, error, isLoading, mutate } = useSWR<Listed, Error>(
    ['list', kind, filters, typeIds, revision],
    () => readList(studio, kind, filters, typeIds),
    { keepPreviousData: true, dedupingInterval: 0 },
  );

  const selection = useSelection(data?.items ?? []);

  function results(): ReactNode {
    if (error) return <LoadFailure retry={() => void mutate()} />;
    if (!data) return <Loading />;
    if (data.items.length === 0) {
      return (
        <Empty
          isFiltered={Boolean(filters.search || filters.status || filters.tag) || filters.page > 1}
        />
      );
    }
    return (
      <>
        <Box aria-busy={isLoading}>
          {children(data, studio.rights.proposesSome ? selection : undefined)}
        </Box>
        <Pager page={filters.page} total={data.total} pageSize={listPageSize} />
      </>
    );
  }

  return (
    <Sheet scrollKey={filters.page}>
      <HStack justify="space-between" marginBottom="2">
        <Heading as="h1" size="3xl" fontWeight="normal">
          {title}
        </Heading>
        {action}
      </HStack>
      <FilterBar filters={filters}>{extraFilter}</FilterBar>
      {banner}
      {results()}
      <BulkBar selection={selection} shown={data?.items ?? []} />
    </Sheet>
  );
}
