import { Button, HStack, Menu } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { contentTypeIdOf, keyOf, type FieldAddress, type Ref } from '../data/entities';
import { Commands } from '../frame/commands';
import { MoreMenu } from '../frame/more-menu';
import { toaster } from '../frame/toaster';
import { defineTexts, useTexts } from '../language';
import { AddToMenuButton } from '../menus/add-to-menu';
import { mustPropose, rightsTypeOf } from '../rights';
import { StatusBadge } from '../status-badge';
import { useStoreValue } from '../store/hooks';
import { standsAlone } from '../store/parts';
import { treeStatus } from '../store/tree';
import { TagDialog, tagTexts } from '../tags/tag-dialog';
import { HistoryDialog } from './history-dialog';
import { InReleases } from './in-releases';
import { LanguagesDialog, languageTexts } from './languages-dialog';
import { localesMissing } from './locales';
import { useNames } from './names';
import { proposalTexts } from './proposals';
import { PublishDialog } from './publish-dialog';
import { isWaiting, schedulesOf, type Schedule } from './schedule';
import { BadgeButton, ScheduleStatus, useScheduleName } from './schedule-status';
import { cancelSchedules } from './scheduling';
import { withdrawalTexts, WithdrawDialog, type Withdrawal } from './withdraw-dialog';

const texts = defineTexts({
  en: {
    publish: 'Publish',
    schedule: 'Schedule…',
    history: 'Version history',
    unarchive: 'Unarchive',
    cancel: 'Cancel',
  },
  pt: {
    publish: 'Publicar',
    schedule: 'Agendar…',
    history: 'Histórico de versões',
    unarchive: 'Desarquivar',
    cancel: 'Cancelar',
  },
  es: {
    publish: 'Publicar',
    schedule: 'Programar…',
    history: 'Historial de versiones',
    unarchive: 'Desarchivar',
    cancel: 'Cancelar',
  },
});

type Task = 'publish' | 'propose' | 'schedule' | 'history' | 'languages' | 'tags' | Withdrawal;

/** A task, its label, and whether it is offered now. */
type Offer = [Task, string, boolean];

interface Props {
  target: Ref;
  onShowField: (address: FieldAddress) => void;
  /** Further items of the menu. */
  choices?: ReactNode;
}

function whileWaiting(schedules: Schedule[] = []): number {
  return schedules.some(isWaiting) ? 10_000 : 0;
}

function reportFailure({ message }: Error): void {
  toaster.error({ title: message });
}

export function PublishControls({ target, onShowField, choices }: Props): ReactNode {
  const studio = useStudio();
  const { store, space, can, rights } = studio;
  const proposal = useTexts(proposalTexts);
  const text = useTexts(texts);
  const withdrawals = useTexts(withdrawalTexts);
  const languages = useTexts(languageTexts);
  const tags = useTexts(tagTexts);
  const names = useNames();
  const describe = useScheduleName();
  const status = useStoreValue(() => treeStatus(target, store, space));
  const [task, setTask] = useState<Task>();
  const [only, setOnly] = useState<string>();
  // Withdrawing a language changes no status.
  useStoreValue(() => store.get(target)?.entity);
  const item = store.get(target);
  const publishedAt = item?.entity.sys.publishedAt;
  const scheduled = useSWR(
    ['scheduled', keyOf(target), publishedAt],
    () => schedulesOf(studio, target),
    {
      refreshInterval: whileWaiting,
    },
  );
  if (!item || !status) return null;

  const close = (): void => {
    setTask(undefined);
    setOnly(undefined);
    void scheduled.mutate();
  };
  const showField = (address: FieldAddress): void => {
    close();
    // After the dialog has given the focus back to its button.
    setTimeout(() => onShowField(address), 50);
  };
  const cancel = async (schedule: Schedule): Promise<void> => {
    await cancelSchedules([schedule], studio);
    await scheduled.mutate();
  };
  const waiting = scheduled.data?.filter(isWaiting) ?? [];
  const failed = scheduled.data?.find((each) => !isWaiting(each));
  const missing = localesMissing(item.entity, space);
  const isLive = status === 'published' || status === 'changed';
  const type = rightsTypeOf(item.entity);
  const isPublisher = rights.may('publish', type);
  const proposes = mustPropose(studio, item.entity);
  const mayPropose = can.releases && rights.mayPropose(type);
  const maySend = !proposes || (mayPropose && rights.may('edit', type));
  const isOwnDraft = rights.may('edit', type) && !item.entity.sys.firstPublishedAt;
  // Both unpublish first, which needs an approval.
  const mayRemove = (isPublisher || isOwnDraft) && !(isLive && proposes);
  // A block follows the languages of its page.
  const hasLanguages = space.locales.length > 1 && standsAlone(contentTypeIdOf(item.entity), space);

  const isOpen = status !== 'archived';
  const main: Offer = [
    'publish',
    proposes ? proposal.propose : text.publish,
    isOpen && (!proposes || mayPropose),
  ];
  const sending: Offer[] = [
    ['schedule', text.schedule, isOpen && !proposes],
    ['propose', proposal.menu, isOpen && can.releases && !proposes],
  ];
  const keeping: Offer[] = [
    ['languages', languages.menu, isOpen && hasLanguages],
    ['history', text.history, isOpen && target.kind === 'Entry'],
    ['tags', tags.menu, isOpen && rights.may('edit', type)],
  ];
  const removing: Offer[] = [
    ['unpublish', withdrawals.unpublish.name, isLive && maySend],
    ['archive', withdrawals.archive.name, isOpen && mayRemove],
    ['delete', withdrawals.delete.name, mayRemove],
  ];
  const offered = (offers: Offer[]): { value: Task; label: string; run: () => void }[] =>
    offers
      .filter(([, , isOffered]) => isOffered)
      .map(([value, label]) => ({ value, label, run: () => setTask(value) }));
  const itemsOf = (offers: Offer[]): ReactNode =>
    offered(offers).map(({ value, label, run }) => (
      <Menu.Item
        key={value}
        value={value}
        color={value === 'delete' ? 'fg.error' : undefined}
        onSelect={run}
      >
        {label}
      </Menu.Item>
    ));

  return (
    <HStack gap="2" flexWrap="wrap" justify="end" ms="auto">
      <Commands list={offered([main, ...sending, ...keeping, ...removing])} isOfScreen />
      {[...waiting, ...(failed ? [failed] : [])].map((schedule) => (
        <ScheduleStatus
          key={schedule.action.sys.id}
          target={target}
          schedule={schedule}
          onCancel={isPublisher ? () => cancel(schedule) : undefined}
        />
      ))}
      <InReleases target={target} />
      {isLive && <AddToMenuButton page={target} />}
      {missing.length > 0 && (
        <BadgeButton palette="orange" onClick={() => setTask('languages')}>
          {languages.missing(names.locales(missing))}
        </BadgeButton>
      )}
      <StatusBadge entity={item.entity} status={status} />
      {status === 'archived'
        ? mayRemove && (
            <Button
              size="sm"
              onClick={() => void store.perform(target, 'unarchive').catch(reportFailure)}
            >
              {text.unarchive}
            </Button>
          )
        : (!proposes || mayPropose) && (
            <Button size="sm" onClick={() => setTask('publish')}>
              {proposes ? proposal.propose : text.publish}
            </Button>
          )}
      {(mayRemove || maySend || (status !== 'archived' && target.kind === 'Entry')) && (
        <MoreMenu>
          {itemsOf(sending)}
          {isPublisher &&
            waiting.map((schedule) => (
              <Menu.Item
                key={schedule.action.sys.id}
                value={schedule.action.sys.id}
                onSelect={() => void cancel(schedule).catch(reportFailure)}
              >
                {text.cancel}: {describe(schedule)}
              </Menu.Item>
            ))}
          {itemsOf(keeping)}
          {choices}
          {itemsOf(removing)}
        </MoreMenu>
      )}

      {(task === 'publish' || task === 'schedule' || task === 'propose') && (
        <PublishDialog
          target={target}
          later={task === 'schedule'}
          proposes={task === 'propose' || proposes}
          only={only}
          onShowField={showField}
          onClose={close}
        />
      )}
      {task === 'languages' && (
        <LanguagesDialog
          target={target}
          onPublish={(locale) => {
            setOnly(locale);
            setTask('publish');
          }}
          onClose={close}
        />
      )}
      {task === 'tags' && <TagDialog refs={[target]} onClose={close} />}
      {task === 'history' && <HistoryDialog item={item} onClose={close} />}
      {(task === 'unpublish' || task === 'archive' || task === 'delete') && (
        <WithdrawDialog
          item={item}
          withdrawal={task}
          isScheduled={waiting.length > 0}
          onClose={close}
        />
      )}
    </HStack>
  );
}
