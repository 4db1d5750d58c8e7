import { Button, Flex, Menu, Text } from '@chakra-ui/react';
import { Eye, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import type { ActionRun, Release } from '../../shared/releases';
import { useStudio } from '../context';
import { ApiError } from '../data/api';
import type { Page } from '../data/entities';
import { MoreMenu } from '../frame/more-menu';
import { Failure, useTask } from '../frame/task-dialog';
import { toaster } from '../frame/toaster';
import { useTexts } from '../language';
import { navigate, studioPaths } from '../navigation';
import { ShareSitePreview, sitePreviewUrl } from '../preview/site-preview';
import { deleteRelease } from '../publishing/plan-release';
import { addAction, cancelAction } from '../publishing/scheduling';
import { useTimeField } from '../publishing/time-field';
import { ExportDialog, ImportDialog } from '../translating/dialogs';
import { translatingTexts } from '../translating/texts';
import { outgoingRelease } from '../translating/what-goes';
import { actionTexts } from './action-texts';
import { isEditable, type Tracked } from './data';
import { Ask, AskName } from './parts';
import type { ReleaseRights } from './rights';
import { releaseTexts } from './texts';

type Task = 'publish' | 'schedule' | 'rename' | 'remove' | 'send' | 'receive';

interface Props {
  release: Tracked;
  may: ReleaseRights;
  /** Its checks have passed, and it has the approval that it needs. */
  mayGo: boolean;
  onChanged: () => Promise<unknown>;
}

function TaskOf({
  task,
  release,
  onChanged,
  onClose,
}: Omit<Props, 'may' | 'mayGo'> & { task: Task; onClose: () => void }): ReactNode {
  const studio = useStudio();
  const { api, switchTo, release: current } = studio;
  const text = useTexts(actionTexts);
  const { items } = useTexts(releaseTexts);
  const time = useTimeField(text.when);
  // What was on screen when the dialog opened, not a change that arrives behind it.
  const [{ id, version, revision }] = useState(release.sys);
  const path = `/releases/${id}`;
  const leave = async (): Promise<void> => (current === id ? switchTo(undefined) : undefined);

  async function publish(): Promise<void> {
    const run = await api<ActionRun>(`${path}/published`, {
      method: 'PUT',
      version,
      body: { revision },
    }).finally(onChanged);
    if (run.sys.status !== 'succeeded') throw new ApiError(422, run.error);
    toaster.success({ title: text.published });
    // Opened anew in any case, since the drafts have changed.
    await switchTo(current === id ? undefined : current);
  }
  async function schedule(): Promise<void> {
    const entity = { sys: { type: 'Link', linkType: 'Release', id, version, revision } };
    await addAction(api, entity, 'publish', time.read());
    if (release.waiting) await cancelAction(api, release.waiting);
    await onChanged();
    await leave();
  }
  async function rename(title: string): Promise<void> {
    const { sys, entities } = await api<Release>(path);
    await api(path, { method: 'PUT', version: sys.version, body: { title, entities } }).finally(
      onChanged,
    );
  }
  async function remove(): Promise<void> {
    await deleteRelease(api, id);
    navigate(studioPaths.releases(), { replace: true });
    await leave();
  }

  if (task === 'send')
    return (
      <ExportDialog
        name={release.title}
        read={() => outgoingRelease(id, studio)}
        onClose={onClose}
      />
    );
  if (task === 'receive') return <ImportDialog release={id} {...{ onChanged, onClose }} />;
  const ask = { title: release.title, verb: text[task], onClose };
  if (task === 'rename') return <AskName {...ask} name={release.title} work={rename} />;
  if (task === 'publish')
    return (
      <Ask {...ask} work={publish}>
        {text.publishEffect(items(release.entities.items.length))}
      </Ask>
    );
  if (task === 'remove')
    return (
      <Ask {...ask} isDestructive work={remove}>
        {release.sys.publishedAt ? text.removePastEffect : text.removeEffect}
      </Ask>
    );
  return (
    <Ask {...ask} work={schedule}>
      {time.field}
      <Text>{text.scheduleEffect}</Text>
    </Ask>
  );
}

export function ReleaseActions({ release, may, mayGo, onChanged }: Props): ReactNode {
  const { api, space, rights, switchTo, release: current } = useStudio();
  const translating = useTexts(translatingTexts);
  const text = useTexts(actionTexts);
  const shared = useTexts(releaseTexts);
  const [task, setTask] = useState<Task>();
  const work = useTask();
  const {
    waiting,
    sys: { id, status, publishedAt },
  } = release;

  const isTranslated = status === 'active' && space.locales.length > 1;

  async function readOpposite(): Promise<Release | undefined> {
    const { items } = await api<Page<Release>>('/releases', { query: { 'metadata.reverts': id } });
    return items.find(({ sys }) => sys.status === 'active' || sys.publishedAt);
  }
  const opposite = useSWR(publishedAt && ['opposite', id], readOpposite, { dedupingInterval: 0 });

  async function enter(): Promise<void> {
    await switchTo(id);
    navigate(studioPaths.pages);
  }
  /** Nothing goes out yet: the opposite release is opened, to be looked at first. */
  async function revert(): Promise<void> {
    const made = await readOpposite();
    const request = { method: 'POST', body: { title: text.revertTitle(release.title) } } as const;
    navigate(
      studioPaths.release((made ?? (await api<Release>(`/releases/${id}/revert`, request))).sys.id),
    );
  }
  const choice = (value: Task, label: string): ReactNode => (
    <Menu.Item
      value={value}
      color={value === 'remove' ? 'fg.error' : undefined}
      onSelect={() => setTask(value)}
    >
      {label}
    </Menu.Item>
  );

  return (
    <>
      <Flex gap="2" wrap="wrap">
        {status === 'active' && (
          <>
            {isEditable(release) && current !== id && rights.proposesSome && (
              <Button size="sm" variant="outline" onClick={() => work.run(enter)}>
                {text.work}
              </Button>
            )}
            <Button asChild size="sm" variant="outline">
              <a href={sitePreviewUrl({ release: id })} target="_blank" rel="noreferrer">
                <Eye /> {shared.preview}
              </a>
            </Button>
            <ShareSitePreview release={id} />
            <Flex flex={{ base: '1 0 100%', md: '1' }} marginY={{ base: '-1', md: '0' }} />
            {!may.publish ? null : waiting ? (
              <Button
                size="sm"
                variant="outline"
                loading={work.isBusy}
                onClick={() =>
                  work.run(async () => void (await cancelAction(api, waiting).finally(onChanged)))
                }
              >
                {text.unschedule}
              </Button>
            ) : (
              <Button
                size="sm"
                variant="outline"
                disabled={!mayGo}
                onClick={() => setTask('schedule')}
              >
                {text.schedule}
              </Button>
            )}
            {may.publish && (
              <Button size="sm" disabled={!mayGo} onClick={() => setTask('publish')}>
                {text.publish}
              </Button>
            )}
          </>
        )}
        {publishedAt && may.edit && (
          <Button size="sm" loading={work.isBusy} onClick={() => work.run(revert)}>
            <Undo2 /> {opposite.data?.sys.publishedAt ? text.reverted : text.revert}
          </Button>
        )}
        {(may.rename || may.remove || isTranslated) && (
          <MoreMenu>
            {waiting && may.publish && choice('schedule', text.reschedule)}
            {isTranslated && choice('send', translating.send)}
            {isTranslated &&
              isEditable(release) &&
              rights.proposesSome &&
              choice('receive', translating.receive)}
            {may.rename && choice('rename', text.rename)}
            {may.remove && choice('remove', text.remove)}
          </MoreMenu>
        )}
      </Flex>
      <Failure error={work.error} />
      {task && (
        <TaskOf
          task={task}
          release={release}
          onChanged={onChanged}
          onClose={() => setTask(undefined)}
        />
      )}
    </>
  );
}
