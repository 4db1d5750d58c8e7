import { Button, CloseButton, Flex, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useStudio } from '../context';
import { refOf, statusOf, type Entity } from '../data/entities';
import { Commands } from '../frame/commands';
import { useClearOfToasts } from '../frame/toaster';
import { useTexts } from '../language';
import { withdrawalTexts, type Withdrawal } from '../publishing/withdraw-dialog';
import { TagDialog, tagTexts } from '../tags/tag-dialog';
import { bulkLimits } from './each-item';
import { PublishManyDialog } from './publish-many-dialog';
import type { Selection } from './selection';
import { bulkTexts } from './texts';
import { UnarchiveManyDialog, WithdrawManyDialog } from './withdraw-many-dialog';

type Task = 'publish' | 'tag' | 'unarchive' | Withdrawal;

/** What can be done to the ticked items. It shows only while there are some. */
export function BulkBar({
  selection,
  shown,
}: {
  selection: Selection;
  shown: readonly Entity[];
}): ReactNode {
  const { rights, release } = useStudio();
  const text = useTexts(bulkTexts);
  const withdrawals = useTexts(withdrawalTexts);
  const tags = useTexts(tagTexts);
  const [task, setTask] = useState<Task>();
  const { chosen } = selection;
  useClearOfToasts(chosen.length > 0);
  if (chosen.length === 0) return null;

  const edits = rights.maySome('edit');
  const archived = chosen.filter((entity) => statusOf(entity) === 'archived').length;
  const isOpen = archived < chosen.length;
  const offers: [Task, string, boolean][] = [
    ['publish', release ? text.include : text.publish, isOpen],
    ['unpublish', withdrawals.unpublish.name, edits && isOpen],
    ['tag', tags.name, edits && isOpen],
    ['archive', withdrawals.archive.name, edits && isOpen && !release],
    ['unarchive', text.unarchive, edits && archived > 0 && !release],
    ['delete', withdrawals.delete.name, edits && !release],
  ];
  const commands = offers
    .filter(([, , isOffered]) => isOffered)
    .map(([name, label]) => ({ name, label, run: () => setTask(name) }));
  const props = {
    refs: chosen.map(refOf),
    onClose: () => setTask(undefined),
    onDone: selection.clear,
  };
  const isFull = chosen.length === bulkLimits.items;
  return (
    <Flex
      as="section"
      aria-label={text.bar}
      position="sticky"
      bottom="4"
      zIndex="2"
      align="center"
      wrap="wrap"
      gap="2"
      py="2"
      ps="1"
      pe="3"
      bg="bg"
      borderWidth="1px"
      borderColor="fg"
      rounded="sm"
      shadow="md"
    >
      <Commands list={commands} isOfScreen />
      <CloseButton size="xs" aria-label={text.clear} onClick={selection.clear} />
      <Text role="status" fontWeight="medium">
        {(isFull ? text.most : text.selected)(chosen.length)}
      </Text>
      {!isFull && !shown.every(selection.has) && (
        <Button size="xs" variant="ghost" onClick={() => selection.set(shown, true)}>
          {text.all}
        </Button>
      )}
      <Flex gap={{ base: '1', md: '2' }} wrap="wrap" align="center" ms={{ base: '2', md: 'auto' }}>
        {release && edits && (
          <Text textStyle="xs" color="fg.muted">
            {text.outside}
          </Text>
        )}
        {commands.map(({ name, label, run }) => (
          <Button
            key={name}
            size="xs"
            px={{ base: '2', md: '2.5' }}
            variant={name === 'publish' ? 'solid' : 'outline'}
            color={name === 'delete' ? 'red.fg' : undefined}
            onClick={run}
          >
            {label}
          </Button>
        ))}
      </Flex>
      {task === 'publish' && <PublishManyDialog {...props} />}
      {task === 'tag' && <TagDialog {...props} />}
      {task === 'unarchive' && <UnarchiveManyDialog {...props} />}
      {(task === 'unpublish' || task === 'archive' || task === 'delete') && (
        <WithdrawManyDialog {...props} withdrawal={task} />
      )}
    </Flex>
  );
}
