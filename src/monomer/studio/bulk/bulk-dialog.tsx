// The frame of every review of several items.
import { Badge, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { Fragment, useId, type ReactNode } from 'react';
import type { SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import { messageOf } from '../../shared/user-error';
import { useStudio } from '../context';
import { ApiError } from '../data/api';
import { refOf, type Entity, type Ref } from '../data/entities';
import { StudioLink } from '../frame/studio-link';
import { Failure, Pending, TaskDialog, useTask } from '../frame/task-dialog';
import { useUndoToast } from '../frame/undo-toast';
import { useTexts } from '../language';
import { nameOf } from '../lists/item-name';
import { navigate, studioPaths } from '../navigation';
import { StatusBadge } from '../status-badge';
import type { Item } from '../store/draft';
import type { Outcome } from './each-item';
import { skipTexts, type Skip } from './skips';
import { bulkTexts } from './texts';

export interface BulkProps {
  refs: readonly Ref[];
  onClose: () => void;
  onDone?: () => void;
}

/** Read once for each opening, so that what is confirmed is what was shown. */
export function useReview<Data>(read: () => Promise<Data>): SWRResponse<Data, Error> {
  return useSWRImmutable(['review', useId()], read, { shouldRetryOnError: false });
}

interface Props extends Omit<BulkProps, 'refs'> {
  title: string;
  verb: string;
  isDestructive?: boolean;
  isReady: boolean;
  review: Pick<SWRResponse<unknown, Error>, 'data' | 'error' | 'isValidating'> & {
    mutate: () => Promise<unknown>;
  };
  work: () => Promise<Outcome>;
  done: (count: number) => string;
  /** Above the rows. */
  choices?: ReactNode;
  children: ReactNode[] | undefined;
}

export function BulkDialog({ review, onClose, ...props }: Props): ReactNode {
  const { space } = useStudio();
  const text = useTexts(bulkTexts);
  const task = useTask();
  const tell = useUndoToast();

  async function confirm(): Promise<void> {
    const {
      count,
      failures = [],
      undo,
      proposal,
    } = await props.work().catch(async (error: unknown) => {
      if (error instanceof ApiError) await review.mutate();
      throw error;
    });
    const [failure] = failures;
    if (failure && count === 0 && !undo) {
      await review.mutate();
      throw failure.error;
    }
    props.onDone?.();
    onClose();
    if (proposal) return navigate(studioPaths.release(proposal));
    const names = failures.map(({ item }) => nameOf(item.entity, space) ?? item.id).join(', ');
    tell(props.done(count), undo, failure && `${text.failed(names)} ${messageOf(failure.error)}`);
  }

  const action = (
    <Button
      colorPalette={props.isDestructive ? 'red' : undefined}
      loading={task.isBusy}
      disabled={!props.isReady || review.isValidating}
      onClick={() => task.run(confirm)}
    >
      {props.verb}
    </Button>
  );
  return (
    <TaskDialog
      title={props.title}
      size="lg"
      action={action}
      isBusy={task.isBusy}
      onClose={onClose}
    >
      <Failure error={task.error} />
      {props.choices}
      {review.data === undefined && (
        <Pending error={review.error} onRetry={() => review.mutate()} />
      )}
      {review.data !== undefined && props.children?.length === 0 && <Text>{text.allGone}</Text>}
      {Boolean(props.children?.length) && <ul aria-label={text.list}>{props.children}</ul>}
    </TaskDialog>
  );
}

export const underlined = {
  textDecoration: 'underline',
  textDecorationColor: 'border.emphasized',
  textUnderlineOffset: '3px',
} as const;

/** A menu's item is often named as its page is, so all but pages are told by their type too. */
function ItemLink({ entity }: { entity: Entity }): ReactNode {
  const { space } = useStudio();
  const name = nameOf(entity, space);
  const type = name && space.isPage(entity) ? undefined : space.typeOf(entity)?.name;
  return (
    <StudioLink href={studioPaths.edit(refOf(entity))} {...underlined}>
      {[type, name].filter(Boolean).join(' · ') || entity.sys.id}
    </StudioLink>
  );
}

const namedItems = 5;

/** One line of a row, such as "Used in: A, B, +3". */
export function Named({
  label,
  entities,
}: {
  label: string;
  entities: readonly Entity[];
}): ReactNode {
  if (entities.length === 0) return null;
  return (
    <Text>
      {label}:{' '}
      {entities.slice(0, namedItems).map((entity, index) => (
        <Fragment key={entity.sys.id}>
          {index > 0 && ', '}
          <ItemLink entity={entity} />
        </Fragment>
      ))}
      {entities.length > namedItems && `, +${entities.length - namedItems}`}
    </Text>
  );
}

interface RowProps {
  item: Item;
  skip?: Skip | undefined;
  /** Shown whether it is skipped or not. */
  details?: ReactNode;
  /** What will happen to it. */
  children?: ReactNode;
}

export function ReviewRow({ item, skip, details, children }: RowProps): ReactNode {
  const { skipped } = useTexts(bulkTexts);
  const reasons = useTexts(skipTexts);
  return (
    <Stack as="li" gap="0.5" py="2.5" borderTopWidth="1px" overflowWrap="anywhere">
      <HStack justify="space-between" align="start" fontWeight="medium">
        <ItemLink entity={item.entity} />
        {skip ? <Badge variant="outline">{skipped}</Badge> : <StatusBadge entity={item.entity} />}
      </HStack>
      <Stack gap="0.5" textStyle="xs" color="fg.muted">
        {skip ? <Text color="orange.fg">{reasons[skip]}</Text> : children}
        {details}
      </Stack>
    </Stack>
  );
}
