import { Button, Heading, HStack, Stack, Table, Tabs, Text } from '@chakra-ui/react';
import { GitBranch, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { ownCopiesForm, type Release } from '../../shared/releases';
import { useStudio } from '../context';
import type { Page } from '../data/entities';
import { Commands } from '../frame/commands';
import { sectionTexts } from '../frame/frame';
import { LoadFailure, Loading, Notice } from '../frame/states';
import { StudioLink } from '../frame/studio-link';
import { defineTexts, useTexts } from '../language';
import { stretched } from '../lists/entry-table';
import { Sheet } from '../frame/sheet';
import { Pager } from '../lists/list-screen';
import { navigate, studioPaths, useLocation } from '../navigation';
import { useNames } from '../publishing/names';
import { Calendar } from './calendar';
import { tracked, type Tracked } from './data';
import { AskName, StateBadge } from './parts';
import { releaseTexts } from './texts';

const texts = defineTexts({
  en: {
    views: { open: 'Open', calendar: 'Calendar', past: 'Past' },
    create: 'New release',
    start: 'Create and start editing',
    about:
      'A release holds changes to any pages, products, menus and pictures. You preview them together, and they go out at once.',
    none: { open: 'No release is open', past: 'No release has gone out yet' },
    unavailable: 'This space cannot keep releases',
    hosted:
      'Releases need Monomer’s own backend. Pages are still published whole, and can be scheduled.',
    state: 'State',
    when: 'Goes out',
    went: 'Went out',
  },
  pt: {
    views: { open: 'Abertos', calendar: 'Calendário', past: 'Anteriores' },
    create: 'Novo lançamento',
    start: 'Criar e começar a editar',
    about:
      'Um lançamento reúne alterações em páginas, produtos, menus e imagens. Você as pré-visualiza juntas, e elas saem de uma vez.',
    none: { open: 'Nenhum lançamento aberto', past: 'Nenhum lançamento saiu ainda' },
    unavailable: 'Este espaço não guarda lançamentos',
    hosted:
      'Lançamentos exigem o backend do próprio Monomer. As páginas continuam saindo inteiras e podem ser agendadas.',
    state: 'Situação',
    when: 'Sai em',
    went: 'Saiu em',
  },
  es: {
    views: { open: 'Abiertos', calendar: 'Calendario', past: 'Anteriores' },
    create: 'Nuevo lanzamiento',
    start: 'Crear y empezar a editar',
    about:
      'Un lanzamiento reúne cambios en páginas, productos, menús e imágenes. Se previsualizan juntos y salen a la vez.',
    none: { open: 'No hay lanzamientos abiertos', past: 'Aún no ha salido ningún lanzamiento' },
    unavailable: 'Este espacio no guarda lanzamientos',
    hosted:
      'Los lanzamientos necesitan el backend propio de Monomer. Las páginas se siguen publicando enteras y se pueden programar.',
    state: 'Estado',
    when: 'Sale el',
    went: 'Salió el',
  },
});

const views = ['open', 'calendar', 'past'] as const;
const pageSize = 25;

function Row({ release }: { release: Tracked }): ReactNode {
  const { items } = useTexts(releaseTexts);
  const names = useNames();
  const { sys, title, entities, waiting } = release;
  const instant = sys.publishedAt ?? waiting?.scheduledFor.datetime;
  const time = instant && names.time(instant);
  return (
    <Table.Row position="relative">
      <Table.Cell truncate>
        <StudioLink href={studioPaths.release(sys.id)} fontWeight="medium" _after={stretched}>
          {title}
        </StudioLink>
        <Text color="fg.muted" truncate>
          {[items(entities.items.length), sys.owner?.name].filter(Boolean).join(' · ')}
        </Text>
        <Text hideFrom="md" color="fg.muted" truncate>
          {time}
        </Text>
      </Table.Cell>
      <Table.Cell>
        <StateBadge release={release} />
      </Table.Cell>
      <Table.Cell hideBelow="md" color="fg.muted" textAlign="end">
        {time ?? '–'}
      </Table.Cell>
    </Table.Row>
  );
}

function ReleaseList({ view }: { view: 'open' | 'past' }): ReactNode {
  const { api, can } = useStudio();
  const text = useTexts(texts);
  const { name } = useTexts(releaseTexts);
  const page = Math.max(1, Math.trunc(Number(useLocation().query.get('page'))) || 1);
  const { data, error, mutate } = useSWR<Page<Tracked>, Error>(
    can.releases && ['releases', view, page],
    async () => {
      const query = {
        'sys.schemaVersion': ownCopiesForm,
        'sys.status[in]': view === 'open' ? 'active' : 'archived',
        'metadata.schedules[exists]': false,
        skip: (page - 1) * pageSize,
        limit: pageSize,
      };
      const { total, items } = await api<Page<Release>>('/releases', { query });
      return { total, items: await tracked(api, items) };
    },
    { dedupingInterval: 0 },
  );
  if (error) return <LoadFailure retry={() => void mutate()} />;
  if (can.releases && !data) return <Loading />;
  if (!data?.items.length) {
    return (
      <Notice icon={<GitBranch />} title={data ? text.none[view] : text.unavailable}>
        <Text maxWidth="md" textAlign="center" color="fg.muted">
          {data ? text.about : text.hosted}
        </Text>
      </Notice>
    );
  }
  return (
    <Stack gap="4">
      <Table.Root variant="outline" interactive tableLayout="fixed" bg="bg" rounded="sm">
        <Table.Header>
          <Table.Row>
            <Table.ColumnHeader>{name}</Table.ColumnHeader>
            <Table.ColumnHeader width="36">{text.state}</Table.ColumnHeader>
            <Table.ColumnHeader hideBelow="md" width="72" textAlign="end">
              {view === 'open' ? text.when : text.went}
            </Table.ColumnHeader>
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {data.items.map((release) => (
            <Row key={release.sys.id} release={release} />
          ))}
        </Table.Body>
      </Table.Root>
      {data.total > pageSize && <Pager page={page} total={data.total} pageSize={pageSize} />}
    </Stack>
  );
}

export function ReleasesScreen(): ReactNode {
  const { api, can, rights, switchTo } = useStudio();
  const text = useTexts(texts);
  const { query } = useLocation();
  const view = views.find((each) => each === query.get('view')) ?? 'open';
  const [isNaming, setNaming] = useState(false);

  async function create(title: string): Promise<void> {
    const body = {
      sys: { type: 'Release', schemaVersion: ownCopiesForm },
      title,
      entities: { items: [] },
    };
    await switchTo((await api<Release>('/releases', { method: 'POST', body })).sys.id);
    navigate(studioPaths.pages);
  }

  return (
    <Sheet scrollKey={view}>
      <HStack justify="space-between" wrap="wrap">
        <Heading as="h1" size="3xl" fontWeight="normal">
          {useTexts(sectionTexts).releases}
        </Heading>
        {can.releases && rights.proposesSome && (
          <Button size="sm" onClick={() => setNaming(true)}>
            <Plus /> {text.create}
            <Commands list={[{ label: text.create, run: () => setNaming(true) }]} isOfScreen />
          </Button>
        )}
      </HStack>
      <Tabs.Root
        value={view}
        lazyMount
        unmountOnExit
        onValueChange={({ value }) => navigate(studioPaths.releases(value))}
      >
        <Tabs.List>
          {views.map((each) => (
            <Tabs.Trigger key={each} value={each}>
              {text.views[each]}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {views.map((each) => (
          <Tabs.Content key={each} value={each}>
            {each === 'calendar' ? <Calendar /> : <ReleaseList view={each} />}
          </Tabs.Content>
        ))}
      </Tabs.Root>
      {isNaming && (
        <AskName
          title={text.create}
          verb={text.start}
          hint={text.about}
          work={create}
          onClose={() => setNaming(false)}
        />
      )}
    </Sheet>
  );
}
