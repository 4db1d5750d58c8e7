import { Alert, Button, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { trashDays } from '../../shared/trash';
import { useStudio } from '../context';
import { statusOf } from '../data/entities';
import { Failure, Pending, TaskDialog, useTask } from '../frame/task-dialog';
import { toaster } from '../frame/toaster';
import { defineTexts, useTexts } from '../language';
import { mustPropose } from '../rights';
import { navigate, studioPaths } from '../navigation';
import type { Item } from '../store/draft';
import { findUsage } from '../usage/usage';
import { UsageList } from '../usage/usage-list';
import { useNames } from './names';
import { proposalTexts, proposeWithdrawal } from './proposals';
import { cancelSchedules, ownSchedules, scheduleUnpublish } from './scheduling';
import { Tick } from './tick';
import { useTimeField } from './time-field';
import { useRetirement } from './use-retirement';

export type Withdrawal = 'unpublish' | 'archive' | 'delete';

export const withdrawalTexts = defineTexts({
  en: {
    unpublish: {
      name: 'Unpublish',
      effect: 'Visitors stop seeing it. It stays here as a draft.',
      done: 'Unpublished',
    },
    archive: {
      name: 'Archive',
      effect: 'Visitors stop seeing it, and it cannot be edited until it is unarchived.',
      done: 'Archived',
    },
    delete: {
      name: 'Delete',
      effect: 'It is deleted for good, with its history. Blocks and files inside it stay.',
      done: 'Deleted',
    },
    trash: (days: number) =>
      `It waits in the trash for ${days} days, with its history. Blocks and files inside it stay.`,
    toTrash: 'See the trash',
    inUse: 'This is in use, and will disappear from these places:',
    later: 'At a set time, not now',
    when: 'Unpublish on',
    schedule: 'Schedule',
    scheduled: 'Scheduled',
    endsSchedule: 'This also ends its schedule.',
  },
  pt: {
    unpublish: {
      name: 'Despublicar',
      effect: 'Os visitantes deixam de vê-lo. Ele fica aqui como rascunho.',
      done: 'Despublicado',
    },
    archive: {
      name: 'Arquivar',
      effect: 'Os visitantes deixam de vê-lo, e só pode ser editado depois de desarquivado.',
      done: 'Arquivado',
    },
    delete: {
      name: 'Excluir',
      effect: 'Será excluído para sempre, com o histórico. Os blocos e arquivos dentro dele ficam.',
      done: 'Excluído',
    },
    trash: (days) =>
      `Ele fica na lixeira por ${days} dias, com o histórico. Os blocos e arquivos dentro dele permanecem.`,
    toTrash: 'Ver a lixeira',
    inUse: 'Este item está em uso e vai sumir destes lugares:',
    later: 'Em um horário marcado, não agora',
    when: 'Despublicar em',
    schedule: 'Agendar',
    scheduled: 'Agendado',
    endsSchedule: 'Isso também encerra o agendamento.',
  },
  es: {
    unpublish: {
      name: 'Despublicar',
      effect: 'Los visitantes dejan de verlo. Se queda aquí como borrador.',
      done: 'Despublicado',
    },
    archive: {
      name: 'Archivar',
      effect: 'Los visitantes dejan de verlo, y no se puede editar hasta desarchivarlo.',
      done: 'Archivado',
    },
    delete: {
      name: 'Eliminar',
      effect: 'Se elimina para siempre, con su historial. Sus bloques y archivos se conservan.',
      done: 'Eliminado',
    },
    trash: (days) =>
      `Espera en la papelera durante ${days} días, con su historial. Sus bloques y archivos se conservan.`,
    toTrash: 'Ver la papelera',
    inUse: 'Este elemento está en uso y desaparecerá de estos lugares:',
    later: 'A una hora fijada, no ahora',
    when: 'Despublicar el',
    schedule: 'Programar',
    scheduled: 'Programado',
    endsSchedule: 'Esto también termina su programación.',
  },
});

interface Props {
  item: Item;
  withdrawal: Withdrawal;
  isScheduled?: boolean;
  onClose: () => void;
}

/** Takes an entry or asset away from visitors, after saying where it is used. */
export function WithdrawDialog({ item, withdrawal, isScheduled, onClose }: Props): ReactNode {
  const studio = useStudio();
  const text = useTexts(withdrawalTexts);
  const { name, done } = text[withdrawal];
  const isTrashed = withdrawal === 'delete' && studio.can.trash;
  const effect = isTrashed ? text.trash(trashDays) : text[withdrawal].effect;
  const proposal = useTexts(proposalTexts);
  const proposes = withdrawal === 'unpublish' && mustPropose(studio, item.entity);
  const names = useNames();
  const task = useTask();
  const [isLater, setLater] = useState(false);
  const time = useTimeField(text.when);
  const retirement = useRetirement(item, { right: proposes ? 'edit' : 'publish' });
  const usage = useSWRImmutable<number, Error>(
    ['users', useId()],
    async () => (await findUsage(studio, item)).parents.length,
  );

  async function withdraw(): Promise<void> {
    const { store, space } = studio;
    const later = isLater && time.read();
    // They come first, so that no visitor finds the address dead. A live page wins over them.
    for (const redirect of await retirement.draft()) await store.perform(redirect, 'publish');
    if (later) return scheduleUnpublish(item, later, studio);
    await cancelSchedules(await ownSchedules(item, studio), studio);
    if (withdrawal === 'delete') store.discard(item);
    if (['published', 'changed'].includes(statusOf(item.entity)))
      await store.perform(item, 'unpublish');
    if (withdrawal === 'archive') await store.perform(item, 'archive');
    if (withdrawal !== 'delete') return;
    await store.delete(item);
    const entries = space.isPage(item.entity) ? studioPaths.pages : studioPaths.entries();
    navigate(item.kind === 'Asset' ? studioPaths.assets : entries, { replace: true });
  }

  async function confirm(): Promise<void> {
    if (proposes) return proposeWithdrawal(item, studio, undefined, await retirement.draft());
    await withdraw();
    const toTrash = { label: text.toTrash, onClick: () => navigate(studioPaths.upkeep('trash')) };
    toaster.success({
      title: isLater ? text.scheduled : done,
      action: isTrashed ? toTrash : undefined,
    });
    onClose();
  }

  const action = (
    <Button
      colorPalette="red"
      loading={task.isBusy}
      disabled={usage.data === undefined || !retirement.isReady}
      onClick={() => task.run(confirm)}
    >
      {proposes ? proposal.create : isLater ? text.schedule : name}
    </Button>
  );
  return (
    <TaskDialog
      title={`${name}: ${names.item(item)}`}
      action={action}
      isBusy={task.isBusy}
      onClose={onClose}
    >
      <Failure error={task.error} />
      <Text>
        {effect} {proposes ? proposal.effect : isScheduled && !isLater && text.endsSchedule}
      </Text>
      {withdrawal === 'unpublish' && !proposes && (
        <Tick isTicked={isLater} onChange={setLater}>
          {text.later}
        </Tick>
      )}
      {isLater && time.field}
      {retirement.fields}
      {usage.data === undefined && <Pending error={usage.error} onRetry={() => usage.mutate()} />}
      {Boolean(usage.data) && (
        <>
          <Alert.Root status="warning">
            <Alert.Indicator />
            <Alert.Title>{text.inUse}</Alert.Title>
          </Alert.Root>
          <UsageList target={item} />
        </>
      )}
    </TaskDialog>
  );
}
