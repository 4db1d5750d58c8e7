import { Badge, Button, HStack, IconButton, Menu, Portal } from '@chakra-ui/react';
import { CalendarClock, Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { keyOf, type FieldAddress, type Ref } from '../data/entities';
import { toaster } from '../frame/toaster';
import { defineTexts, useTexts } from '../language';
import { StatusBadge } from '../status-badge';
import { useStoreValue } from '../store/hooks';
import { treeOf, treeStatus } from '../store/tree';
import { HistoryDialog } from './history-dialog';
import { useNames } from './names';
import { PublishDialog } from './publish-dialog';
import { cancelScheduled, scheduledFor, type ScheduledAction } from './schedule';
import { withdrawalTexts, WithdrawDialog, type Withdrawal } from './withdraw-dialog';

const texts = defineTexts({
  en: {
    publish: 'Publish',
    more: 'More actions',
    schedule: 'Schedule…',
    history: 'Version history',
    unarchive: 'Unarchive',
    cancel: 'Cancel',
    planned: { publish: 'Publishes', unpublish: 'Unpublishes' },
    failed: 'Schedule failed',
  },
  pt: {
    publish: 'Publicar',
    more: 'Mais ações',
    schedule: 'Agendar…',
    history: 'Histórico de versões',
    unarchive: 'Desarquivar',
    cancel: 'Cancelar',
    planned: { publish: 'Publica em', unpublish: 'Despublica em' },
    failed: 'O agendamento falhou',
  },
  es: {
    publish: 'Publicar',
    more: 'Más acciones',
    schedule: 'Programar…',
    history: 'Historial de versiones',
    unarchive: 'Desarchivar',
    cancel: 'Cancelar',
    planned: { publish: 'Se publica el', unpublish: 'Se despublica el' },
    failed: 'La programación falló',
  },
});

type Task = 'publish' | 'schedule' | 'history' | Withdrawal;

interface Props {
  target: Ref;
  onShowField: (address: FieldAddress) => void;
}

function whileWaiting(actions: ScheduledAction[] = []): number {
  return actions.some(({ sys }) => sys.status === 'scheduled') ? 10_000 : 0;
}

function reportFailure({ message }: Error): void {
  toaster.error({ title: message });
}

export function PublishControls({ target, onShowField }: Props): ReactNode {
  const studio = useStudio();
  const { store, space } = studio;
  const text = useTexts(texts);
  const withdrawals = useTexts(withdrawalTexts);
  const names = useNames();
  const status = useStoreValue(() => treeStatus(target, store, space));
  const [task, setTask] = useState<Task>();
  const item = store.get(target);
  const publishedAt = item?.entity.sys.publishedAt;
  const scheduled = useSWR(
    ['scheduled', keyOf(target), publishedAt],
    () => scheduledFor(studio, target),
    {
      refreshInterval: whileWaiting,
    },
  );
  if (!item || !status) return null;

  const close = (): void => {
    setTask(undefined);
    void scheduled.mutate();
  };
  const showField = (address: FieldAddress): void => {
    close();
    // After the dialog has given the focus back to its button.
    setTimeout(() => onShowField(address), 50);
  };
  const cancel = (action: ScheduledAction): void => {
    const [, ...children] = treeOf(target, store, space).items;
    cancelScheduled(studio, action, children).then(close, reportFailure);
  };
  const describe = ({ sys, action, scheduledFor: { datetime } }: ScheduledAction): string =>
    `${sys.status === 'failed' ? `${text.failed}:` : text.planned[action]} ${names.time(datetime)}`;
  const choice = (value: Task, label: string): ReactNode => (
    <Menu.Item
      value={value}
      color={value === 'delete' ? 'fg.error' : undefined}
      onSelect={() => setTask(value)}
    >
      {label}
    </Menu.Item>
  );
  const waiting = scheduled.data?.filter(({ sys }) => sys.status === 'scheduled') ?? [];
  const shown = waiting[0] ?? scheduled.data?.[0];

  return (
    <HStack gap="2" flexWrap="wrap" justify="end">
      {shown && (
        <Badge colorPalette={waiting[0] ? 'purple' : 'red'}>
          <CalendarClock size={14} /> {describe(shown)}
        </Badge>
      )}
      <StatusBadge entity={item.entity} status={status} />
      {status === 'archived' ? (
        <Button
          size="sm"
          onClick={() => void store.perform(target, 'unarchive').catch(reportFailure)}
        >
          {text.unarchive}
        </Button>
      ) : (
        <Button size="sm" onClick={() => setTask('publish')}>
          {text.publish}
        </Button>
      )}
      <Menu.Root lazyMount>
        <Menu.Trigger asChild>
          <IconButton size="sm" variant="outline" aria-label={text.more}>
            <Ellipsis />
          </IconButton>
        </Menu.Trigger>
        <Portal>
          <Menu.Positioner>
            <Menu.Content>
              {status !== 'archived' && choice('schedule', text.schedule)}
              {waiting.map((action) => (
                <Menu.Item
                  key={action.sys.id}
                  value={action.sys.id}
                  onSelect={() => cancel(action)}
                >
                  {text.cancel}: {describe(action)}
                </Menu.Item>
              ))}
              {status !== 'archived' && target.kind === 'Entry' && choice('history', text.history)}
              {(status === 'published' || status === 'changed') &&
                choice('unpublish', withdrawals.unpublish.name)}
              {status !== 'archived' && choice('archive', withdrawals.archive.name)}
              {choice('delete', withdrawals.delete.name)}
            </Menu.Content>
          </Menu.Positioner>
        </Portal>
      </Menu.Root>

      {(task === 'publish' || task === 'schedule') && (
        <PublishDialog
          target={target}
          later={task === 'schedule'}
          onShowField={showField}
          onClose={close}
        />
      )}
      {task === 'history' && <HistoryDialog item={item} onClose={close} />}
      {(task === 'unpublish' || task === 'archive' || task === 'delete') && (
        <WithdrawDialog item={item} withdrawal={task} onClose={close} />
      )}
    </HStack>
  );
}
