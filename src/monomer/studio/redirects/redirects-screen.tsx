import { Badge, Button, Flex, Grid, IconButton, Stack, Text } from '@chakra-ui/react';
import { Download, Pencil, Plus, SearchX, Signpost, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { isExternal } from '../../engine/links';
import { decodePath } from '../../engine/paths';
import type { RouteTable } from '../../engine/routing/route-table';
import { csvLines, csvMark } from '../../shared/csv';
import { fold } from '../../shared/fold';
import { useStudio } from '../context';
import { statusOf } from '../data/entities';
import { Commands } from '../frame/commands';
import { Row, Rows } from '../frame/rows';
import { LoadFailure, Loading, Notice } from '../frame/states';
import { useTexts } from '../language';
import { SearchBox } from '../lists/filter-bar';
import { pageSize, readFilters } from '../lists/list-query';
import { Pager } from '../lists/list-screen';
import { listTexts } from '../lists/texts';
import { useLocation } from '../navigation';
import { Ask } from '../releases/parts';
import { StatusBadge } from '../status-badge';
import { isCodesPath } from './check-rows';
import { ImportDialog, importTexts } from './import-dialog';
import { MissingAddresses } from './missing-addresses';
import { RedirectDialog } from './redirect-dialog';
import { wayOf } from './save-redirects';
import { readAddresses, type SiteAddresses, type StoredRedirect } from './site-addresses';
import { Tester } from './tester';
import { redirectTexts } from './texts';
import { addressesKey, useSaving } from './use-saving';

type Task =
  | { name: 'edit'; edited?: StoredRedirect; start?: string }
  | { name: 'remove'; removed: StoredRedirect }
  | { name: 'import' };

function download(redirects: readonly StoredRedirect[]): void {
  const lines = csvLines([['from', 'to'], ...redirects.map(({ from, to }) => [from, to])]);
  const href = URL.createObjectURL(new Blob([csvMark, lines], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'redirects.csv' }).click();
  URL.revokeObjectURL(href);
}

function State({
  redirect: { entity, from, isLive },
  table,
}: {
  redirect: StoredRedirect;
  table: RouteTable;
}): ReactNode {
  const text = useTexts(redirectTexts);
  if (entity.sys.release && !isLive) return <Badge colorPalette="orange">{text.leaves}</Badge>;
  if (!entity.sys.release && statusOf(entity) !== 'published')
    return <StatusBadge entity={entity} />;
  if (table.byPath.has(from)) return <Badge>{text.waiting}</Badge>;
  const first = table.redirects.get(from);
  const { destination = '' } = first ? table.follow(first) : {};
  const end = decodePath(destination.replace(/[?#].*/s, ''));
  const works =
    destination && (isExternal(destination) || table.byPath.has(end) || isCodesPath(end, table));
  return !works && <Badge colorPalette="red">{text.broken}</Badge>;
}

function Redirects({ addresses }: { addresses: SiteAddresses }): ReactNode {
  const studio = useStudio();
  const text = useTexts(redirectTexts);
  const importing = useTexts(importTexts);
  const { noMatch } = useTexts(listTexts);
  const save = useSaving();
  const [task, setTask] = useState<Task>();
  const { search, page: asked } = readFilters(useLocation().query);
  const { table, redirects } = addresses;
  const way = wayOf(studio);
  const words = fold(search).split(/\s+/);
  const found = redirects.filter(({ from, to }) =>
    words.every((word) => fold(`${from} ${to}`).includes(word)),
  );
  const page = Math.max(1, Math.min(asked, Math.ceil(found.length / pageSize)));
  const close = (): void => setTask(undefined);
  const adding = { label: text.add, run: () => setTask({ name: 'edit' }) };
  const reading = { label: importing.title, run: () => setTask({ name: 'import' }) };

  function actionsFor(redirect: StoredRedirect): ReactNode {
    const { from, isLive, entity } = redirect;
    const mayRemove =
      isLive || way === 'publishes' || (way === 'proposes' && !entity.sys.firstPublishedAt);
    return (
      <>
        <IconButton
          size="xs"
          variant="ghost"
          aria-label={`${text.change} ${from}`}
          title={text.change}
          onClick={() => setTask({ name: 'edit', edited: redirect })}
        >
          <Pencil />
        </IconButton>
        {mayRemove && (
          <IconButton
            size="xs"
            variant="ghost"
            aria-label={`${text.remove} ${from}`}
            title={text.remove}
            onClick={() => setTask({ name: 'remove', removed: redirect })}
          >
            <Trash2 />
          </IconButton>
        )}
      </>
    );
  }
  const remove = ({ entity, from }: StoredRedirect): Promise<void> =>
    save([{ seen: entity }], { title: `${text.remove}: ${from}`, done: text.removed });

  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 22rem' }}
      gap="8"
      alignItems="start"
    >
      <Stack gap="4">
        <Flex gap="2" wrap="wrap">
          <SearchBox search={search} />
          {redirects.length > 0 && (
            <IconButton
              size="sm"
              variant="outline"
              bg="bg"
              aria-label={text.download}
              title={text.download}
              onClick={() => download(redirects)}
            >
              <Download />
            </IconButton>
          )}
          {way && (
            <>
              <Commands list={[adding, reading]} isOfScreen />
              <Button size="sm" variant="outline" bg="bg" onClick={reading.run}>
                {importing.open}
              </Button>
              <Button size="sm" onClick={adding.run}>
                <Plus /> {text.add}
              </Button>
            </>
          )}
        </Flex>
        {found.length === 0 ? (
          <Notice icon={search ? <SearchX /> : <Signpost />} title={search ? noMatch : text.none} />
        ) : (
          <>
            <Rows label={text.list}>
              {found.slice((page - 1) * pageSize, page * pageSize).map((redirect) => (
                <Row key={redirect.entity.sys.id} actions={way && actionsFor(redirect)}>
                  <Text fontWeight="medium">{redirect.from || '–'}</Text>
                  <Text color="fg.muted">
                    → {redirect.to || '–'} <State redirect={redirect} table={table} />
                  </Text>
                </Row>
              ))}
            </Rows>
            <Pager page={page} total={found.length} pageSize={pageSize} />
          </>
        )}
      </Stack>
      <Stack gap="6">
        <Tester addresses={addresses} />
        <MissingAddresses
          table={table}
          onRedirect={way && ((start) => setTask({ name: 'edit', start }))}
        />
      </Stack>
      {way && task?.name === 'edit' && (
        <RedirectDialog
          addresses={addresses}
          way={way}
          edited={task.edited}
          start={task.start}
          onClose={close}
        />
      )}
      {way && task?.name === 'import' && <ImportDialog way={way} onClose={close} />}
      {task?.name === 'remove' && (
        <Ask
          title={text.remove}
          verb={way === 'proposes' && task.removed.isLive ? text.verbs.proposes : text.remove}
          isDestructive
          work={() => remove(task.removed)}
          onClose={close}
        >
          {text.removing(task.removed.from)}
        </Ask>
      )}
    </Grid>
  );
}

export default function RedirectsScreen(): ReactNode {
  const studio = useStudio();
  const { noType } = useTexts(redirectTexts);
  const hasType = studio.space.typeById(studio.space.manifest.site.redirectType) !== undefined;
  const { data, error, mutate } = useSWR<SiteAddresses, Error>(
    hasType && addressesKey,
    () => readAddresses(studio),
    { dedupingInterval: 0, compare: Object.is },
  );
  if (!hasType) return <Notice icon={<Signpost />} title={noType} />;
  if (data) return <Redirects addresses={data} />;
  return error ? <LoadFailure retry={() => void mutate()} /> : <Loading />;
}
