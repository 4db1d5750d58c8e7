import { Alert, Button, Grid, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { GitBranch } from 'lucide-react';
import { useId, useMemo, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { reviewStateOf } from '../../shared/releases';
import { StudioContext, useStudio } from '../context';
import { ApiError, readAll } from '../data/api';
import { keyOf, type FieldAddress } from '../data/entities';
import { LoadFailure, Loading, NotFound, Notice } from '../frame/states';
import { Pending } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import { Sheet } from '../frame/sheet';
import { navigate, studioPaths } from '../navigation';
import { useNames } from '../publishing/names';
import { ReleaseActions } from './actions';
import { AffectedPages } from './affected-pages';
import { ChangeCard } from './change-card';
import { checkRelease, type Finding } from './checks';
import { ChecksPanel } from './checks-panel';
import type { Comment } from './comments';
import { isEditable, readChanges, studioWithin, type Change, type Tracked } from './data';
import { Section, StateBadge } from './parts';
import { ReviewPanel } from './review-panel';
import { releaseRights } from './rights';
import { releaseTexts } from './texts';
import { useRelease } from './use-release';

const texts = defineTexts({
  en: {
    checks: 'Checks',
    review: 'Review',
    pages: 'Pages',
    changes: 'Changes',
    empty: 'It has no changes yet',
    emptyHint: 'Work in this release, and edit any page, product, menu or picture as usual.',
    goes: (time: string) => `Goes out ${time}`,
    went: (time: string) => `Went out ${time}`,
    stopped: (time: string) =>
      `Its schedule for ${time} was stopped, and nothing went out. Schedule it again when it is ready.`,
    causes: {
      ReleaseConflict: 'A change outside conflicted with it.',
      ChangesWanted: 'A reviewer asked for changes.',
    },
    refused: 'Something in it could not be published.',
    reverts:
      'This undoes a release and keeps what was published since. Nothing changes for visitors until you publish it.',
    more: (count: number) => `Show the other ${count}`,
  },
  pt: {
    checks: 'Verificações',
    review: 'Revisão',
    pages: 'Páginas',
    changes: 'Alterações',
    empty: 'Ainda não há alterações',
    emptyHint:
      'Trabalhe neste lançamento e edite qualquer página, produto, menu ou imagem como de costume.',
    goes: (time) => `Sai em ${time}`,
    went: (time) => `Saiu em ${time}`,
    stopped: (time) =>
      `O agendamento para ${time} foi interrompido, e nada saiu. Agende de novo quando estiver pronto.`,
    causes: {
      ReleaseConflict: 'Uma alteração externa entrou em conflito com ele.',
      ChangesWanted: 'A revisão pediu alterações.',
    },
    refused: 'Algo nele não pôde ser publicado.',
    reverts:
      'Isto desfaz um lançamento e mantém o que foi publicado depois. Nada muda para os visitantes até você publicá-lo.',
    more: (count) => `Mostrar os outros ${count}`,
  },
  es: {
    checks: 'Comprobaciones',
    review: 'Revisión',
    pages: 'Páginas',
    changes: 'Cambios',
    empty: 'Aún no tiene cambios',
    emptyHint:
      'Trabaje en este lanzamiento y edite cualquier página, producto, menú o imagen como siempre.',
    goes: (time) => `Sale el ${time}`,
    went: (time) => `Salió el ${time}`,
    stopped: (time) =>
      `Su programación para el ${time} se detuvo, y no salió nada. Vuelva a programarlo cuando esté listo.`,
    causes: {
      ReleaseConflict: 'Un cambio externo entró en conflicto con él.',
      ChangesWanted: 'La revisión pidió cambios.',
    },
    refused: 'Algo en él no se pudo publicar.',
    reverts:
      'Esto deshace un lanzamiento y conserva lo publicado después. Nada cambia para los visitantes hasta que lo publique.',
    more: (count) => `Mostrar los otros ${count}`,
  },
});

const firstCards = 40;
const watchMilliseconds = 10_000;

function Header({ release }: { release: Tracked }): ReactNode {
  const text = useTexts(texts);
  const { items } = useTexts(releaseTexts);
  const names = useNames();
  const { sys, waiting, stopped, metadata } = release;
  const facts = [
    items(release.entities.items.length),
    sys.owner?.name,
    waiting && text.goes(names.time(waiting.scheduledFor.datetime)),
    sys.publishedAt && text.went(names.time(sys.publishedAt)),
  ];
  const failure = stopped && new ApiError(422, stopped.error);
  const cause = new Map(Object.entries(text.causes)).get(failure?.id ?? '') ?? text.refused;
  const note = (status: 'error' | 'info', words: string): ReactNode => (
    <Alert.Root status={status} marginTop="2">
      <Alert.Indicator />
      <Alert.Title>{words}</Alert.Title>
    </Alert.Root>
  );
  return (
    <Stack gap="1">
      <HStack gap="3" wrap="wrap">
        <Heading as="h1" size="3xl" fontWeight="normal" overflowWrap="anywhere">
          {release.title}
        </Heading>
        <StateBadge release={release} />
      </HStack>
      <Text color="fg.muted">{facts.filter(Boolean).join(' · ')}</Text>
      {stopped &&
        note('error', `${cause} ${text.stopped(names.time(stopped.scheduledFor.datetime))}`)}
      {metadata?.reverts && sys.status === 'active' && note('info', text.reverts)}
    </Stack>
  );
}

const conflictsIn = ({ conflicts, isWithdrawn }: Change): number =>
  conflicts.length + Number(isWithdrawn);

function Contents({
  release,
  onChanged: reload,
}: {
  release: Tracked;
  onChanged: () => Promise<unknown>;
}): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const { id, revision, status } = release.sys;
  const within = useMemo(() => studioWithin(studio, id), [studio, id]);
  const [showsAll, setShowsAll] = useState(false);
  const opening = useId();
  const watching = {
    keepPreviousData: true,
    refreshInterval: watchMilliseconds,
    dedupingInterval: 0,
  };
  const read = useSWR<{ revision: number; changes: Change[] }, Error>(
    ['changes', opening, id, revision, status, release.stopped?.sys.id],
    async () => {
      await studio.store.saveAll();
      // A save has made a new revision, which is the one to publish.
      await reload();
      return { revision, changes: await readChanges(studio.api, id) };
    },
    watching,
  );
  const comments = useSWR(
    ['comments', id],
    () => readAll<Comment>(studio.api, `/releases/${id}/comments`),
    watching,
  );
  const changes = read.data?.changes;
  const versions = changes?.map(({ after, before }) => [after.sys.version, before?.sys.version]);
  const checks = useSWR<Finding[], Error>(
    changes?.length && status === 'active'
      ? ['checks', opening, id, read.data?.revision, versions]
      : null,
    () => checkRelease(release, changes ?? [], within),
  );
  if (!changes) return <Pending error={read.error} onRetry={() => read.mutate()} />;

  const onChanged = (): Promise<unknown> =>
    Promise.all([reload(), read.mutate(), comments.mutate()]);
  async function edit({ kind, id: itemId, locale }: FieldAddress): Promise<void> {
    if (studio.release !== id) await studio.switchTo(id);
    navigate(`${studioPaths.edit({ kind, id: itemId })}?${new URLSearchParams({ locale })}`);
  }
  const may = releaseRights(
    studio,
    release,
    changes.map(({ item }) => item.entity),
  );
  const onEdit =
    isEditable(release) && studio.rights.proposesSome
      ? (address: FieldAddress) => void edit(address)
      : undefined;
  const conflicts = changes.reduce((sum, change) => sum + conflictsIn(change), 0);
  const isApproved = !studio.can.needsApproval || reviewStateOf(release.sys) === 'approved';
  const isChecked = read.data?.revision === revision && checks.data?.every(({ stops }) => !stops);
  const ordered = changes.toSorted((one, other) => conflictsIn(other) - conflictsIn(one));
  const shown = showsAll ? ordered : ordered.slice(0, firstCards);

  return (
    <>
      <ReleaseActions
        release={release}
        may={may}
        mayGo={Boolean(isChecked) && conflicts === 0 && isApproved}
        onChanged={onChanged}
      />
      {changes.length === 0 ? (
        <Notice icon={<GitBranch />} title={text.empty}>
          <Text color="fg.muted" textAlign="center">
            {text.emptyHint}
          </Text>
        </Notice>
      ) : (
        <StudioContext value={within}>
          <Stack gap="8" marginTop="4">
            <Grid
              templateColumns={{
                base: 'minmax(0, 1fr)',
                md: status === 'active' ? '3fr 2fr' : '1fr',
              }}
              gap="8"
              alignItems="start"
            >
              {status === 'active' && (
                <Section title={text.checks}>
                  {checks.data ? (
                    <ChecksPanel
                      findings={checks.data}
                      conflicts={conflicts}
                      onEdit={onEdit}
                      onChanged={onChanged}
                    />
                  ) : (
                    <Pending error={checks.error} onRetry={() => checks.mutate()} />
                  )}
                </Section>
              )}
              <Section title={text.review}>
                <ReviewPanel release={release} mayApprove={may.approve} onChanged={onChanged} />
              </Section>
            </Grid>
            {status === 'active' && (
              <Section title={text.pages}>
                <AffectedPages release={release} changes={changes} />
              </Section>
            )}
            <Section title={text.changes}>
              {shown.map((change) => (
                <ChangeCard
                  key={keyOf(change.item)}
                  change={change}
                  comments={
                    comments.data?.filter(
                      ({ sys }) => sys.parentEntity.sys.id === change.item.id,
                    ) ?? []
                  }
                  onEdit={onEdit}
                  onChanged={onChanged}
                  // The open store would keep the copy, whose version is the higher one.
                  onTakenOut={() => (studio.release === id ? studio.switchTo(id) : onChanged())}
                />
              ))}
              {shown.length < changes.length && (
                <Button variant="outline" onClick={() => setShowsAll(true)}>
                  {text.more(changes.length - shown.length)}
                </Button>
              )}
            </Section>
          </Stack>
        </StudioContext>
      )}
    </>
  );
}

export function ReleaseScreen({ id }: { id: string }): ReactNode {
  const { data: release, error, mutate } = useRelease(id);
  if (release === null) return <NotFound />;
  if (!release) return error ? <LoadFailure retry={() => void mutate()} /> : <Loading />;
  return (
    <Sheet scrollKey={id}>
      <Header release={release} />
      <Contents release={release} onChanged={() => mutate()} />
    </Sheet>
  );
}
