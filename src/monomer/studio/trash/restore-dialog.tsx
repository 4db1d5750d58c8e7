import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useReview } from '../bulk/bulk-dialog';
import { useStudio } from '../context';
import { refOf } from '../data/entities';
import type { TrashedItem } from '../data/trash';
import { ProblemText } from '../fields/problem-text';
import { Pending } from '../frame/task-dialog';
import { toaster } from '../frame/toaster';
import { useTexts } from '../language';
import { nameOf } from '../lists/item-name';
import { navigate, studioPaths } from '../navigation';
import { useNames } from '../publishing/names';
import { Tick } from '../publishing/tick';
import { itemOf } from '../releases/data';
import { Ask } from '../releases/parts';
import { planRestore, restorePlanned } from './restore-plan';
import { trashTexts } from './texts';

interface Props {
  trashed: TrashedItem;
  name: string;
  onClose: () => void;
}

export function RestoreDialog({ trashed, name, onClose }: Props): ReactNode {
  const studio = useStudio();
  const text = useTexts(trashTexts);
  const names = useNames();
  const [withLinked, setWithLinked] = useState(true);
  const { data: plan, error, mutate } = useReview(() => planRestore(trashed, studio));

  async function work(): Promise<void> {
    if (!plan) return;
    const item = await restorePlanned(plan, withLinked, studio).catch(async (failure: unknown) => {
      await mutate();
      throw failure;
    });
    toaster.success({
      title: text.restored,
      action: { label: text.open, onClick: () => navigate(studioPaths.edit(item)) },
    });
  }

  const { lacksType, isIdTaken, lost = [] } = plan?.outlook ?? {};
  const lostNames = lost.map((place) =>
    names.field(itemOf(trashed.item), { ...refOf(trashed.item), ...place }),
  );
  const linked = plan?.linked.map(({ item }) => nameOf(item, studio.space) ?? item.sys.id) ?? [];
  return (
    <Ask
      title={`${text.restore}: ${name}`}
      verb={text.restore}
      isReady={plan !== undefined && !lacksType}
      work={work}
      onClose={onClose}
    >
      {!plan && <Pending error={error} onRetry={() => mutate()} />}
      {lacksType && <ProblemText>{text.lacksType}</ProblemText>}
      {plan && !lacksType && (
        <Text>
          {isIdTaken ? text.isIdTaken : text.effect} {studio.release && text.outside}
        </Text>
      )}
      {plan?.moved.map(({ path, owner, slug }) => (
        <Text key={path} color="orange.fg" overflowWrap="anywhere">
          {text.moved(path, owner, slug)}
        </Text>
      ))}
      {lost.length > 0 && <Text color="orange.fg">{text.lost(lostNames.join(', '))}</Text>}
      {linked.length > 0 && (
        <Tick isTicked={withLinked} onChange={setWithLinked}>
          {text.linked(linked.join(', '))}
        </Tick>
      )}
    </Ask>
  );
}
