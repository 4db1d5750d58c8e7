import { Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { SearchX, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { trashDays } from '../../shared/trash';
import { useStudio } from '../context';
import { contentTypeIdOf, type Page } from '../data/entities';
import type { TrashedItem } from '../data/trash';
import { Row, Rows } from '../frame/rows';
import { LoadFailure, Loading, Notice } from '../frame/states';
import { toaster } from '../frame/toaster';
import { useLanguage, useTexts } from '../language';
import { SearchBox } from '../lists/filter-bar';
import { nameOf } from '../lists/item-name';
import { pageSize, readFilters } from '../lists/list-query';
import { Pager } from '../lists/list-screen';
import { listTexts } from '../lists/texts';
import { useLocation } from '../navigation';
import { Ask } from '../releases/parts';
import { mayEdit, rightsTypeOf } from '../rights';
import { useStoreValue } from '../store/hooks';
import { RestoreDialog } from './restore-dialog';
import { trashTexts } from './texts';

function Contents(): ReactNode {
  const studio = useStudio();
  const { api, space, rights } = studio;
  const text = useTexts(trashTexts);
  const { untitled, noMatch } = useTexts(listTexts);
  const days = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium' });
  const { search, page } = readFilters(useLocation().query);
  const query = { query: search.trim() || undefined, skip: (page - 1) * pageSize, limit: pageSize };
  // An undo elsewhere on the screen may have taken something out.
  const revision = useStoreValue((store) => store.revision);
  const { data, error, mutate } = useSWR<Page<TrashedItem>, Error>(
    ['trash', query, revision],
    () => api('/trash', { query }),
    { keepPreviousData: true, dedupingInterval: 0 },
  );
  const [task, setTask] = useState<{ verb: 'restore' | 'erase'; trashed: TrashedItem }>();
  const searchRow = useRef<HTMLDivElement>(null);
  const count = useRef(data?.total);
  // A row that goes takes the focus with it, which would leave a keyboard at the top of the screen.
  useEffect(() => {
    if (task) return;
    const hasShrunk = (data?.total ?? 0) < (count.current ?? 0);
    count.current = data?.total;
    if (hasShrunk && !document.activeElement?.matches('input, a'))
      searchRow.current?.querySelector('input')?.focus();
  }, [data?.total, task]);
  const titleOf = ({ item, name }: TrashedItem): string =>
    nameOf(item, space) ?? (name || untitled);
  const close = (): void => {
    setTask(undefined);
    void mutate();
  };
  async function erase({ sys }: TrashedItem): Promise<void> {
    await api(`/trash/${sys.id}`, { method: 'DELETE' });
    toaster.success({ title: text.erased });
  }

  function rowOf(trashed: TrashedItem): ReactNode {
    const { sys, item } = trashed;
    const title = titleOf(trashed);
    const actions = (
      <>
        {mayEdit(studio, item) && (
          <Button
            size="xs"
            variant="outline"
            aria-label={`${text.restore}: ${title}`}
            onClick={() => setTask({ verb: 'restore', trashed })}
          >
            {text.restore}
          </Button>
        )}
        {rights.may('publish', rightsTypeOf(item)) && (
          <IconButton
            size="xs"
            variant="ghost"
            aria-label={`${text.erase}: ${title}`}
            title={text.erase}
            onClick={() => setTask({ verb: 'erase', trashed })}
          >
            <Trash2 />
          </IconButton>
        )}
      </>
    );
    return (
      <Row key={sys.id} actions={actions}>
        <Text fontWeight="medium">{title}</Text>
        <Text textStyle="xs" color="fg.muted">
          {space.typeOf(item)?.name ?? contentTypeIdOf(item) ?? text.file} ·{' '}
          {text.deleted(days.format(new Date(sys.createdAt)))}
          {sys.deletedBy && ` ${text.by(sys.deletedBy.name)}`},{' '}
          {text.until(days.format(new Date(sys.expiresAt)))}
        </Text>
      </Row>
    );
  }

  if (error) return <LoadFailure retry={() => void mutate()} />;
  if (!data) return <Loading />;
  return (
    <>
      <Text color="fg.muted">{text.about(trashDays)}</Text>
      <Flex ref={searchRow} role="search">
        <SearchBox search={search} />
      </Flex>
      {data.total === 0 && (
        <Notice icon={search ? <SearchX /> : <Trash2 />} title={search ? noMatch : text.empty} />
      )}
      {data.items.length > 0 && <Rows label={text.about(trashDays)}>{data.items.map(rowOf)}</Rows>}
      {data.total > 0 && <Pager page={page} total={data.total} pageSize={pageSize} />}
      {task?.verb === 'restore' && (
        <RestoreDialog trashed={task.trashed} name={titleOf(task.trashed)} onClose={close} />
      )}
      {task?.verb === 'erase' && (
        <Ask
          title={`${text.erase}: ${titleOf(task.trashed)}`}
          verb={text.erase}
          isDestructive
          work={() => erase(task.trashed)}
          onClose={close}
        >
          {text.eraseEffect}
        </Ask>
      )}
    </>
  );
}

export default function TrashScreen(): ReactNode {
  const { hosted } = useTexts(trashTexts);
  return useStudio().can.trash ? <Contents /> : <Notice icon={<Trash2 />} title={hosted} />;
}
