import { Button, IconButton, Stack } from '@chakra-ui/react';
import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Ref } from '../../data/entities';
import { useTexts } from '../../language';
import { LinkCard } from './link-card';
import { linkTexts } from './texts';
import { useLoaded } from './use-loaded';

/** A long list shows its start, a page at a time, and its end, where new links appear. */
const pageSize = 25;
const endSize = 5;

const keyboardOptions = { coordinateGetter: sortableKeyboardCoordinates };

/** A list may link to one target twice, so each row also counts the earlier ones. */
function rowsOf(targets: readonly Ref[]): { id: string; index: number; target: Ref }[] {
  const counts = new Map<string, number>();
  return targets.map((target, index) => {
    const count = counts.get(target.id) ?? 0;
    counts.set(target.id, count + 1);
    return { id: `${target.id} ${count}`, index, target };
  });
}

interface RowProps extends ComponentProps<typeof LinkCard> {
  id: string;
  isMovable: boolean;
}

function Row({ id, isMovable, ...card }: RowProps): ReactNode {
  const { setNodeRef, attributes, listeners, transform, transition, isDragging } = useSortable({
    id,
  });
  const handle = (label: string): ReactNode => (
    <IconButton
      {...attributes}
      {...listeners}
      size="2xs"
      variant="ghost"
      ms="1"
      cursor="grab"
      touchAction="none"
      aria-label={label}
      aria-roledescription={undefined}
    >
      <GripVertical />
    </IconButton>
  );
  const zIndex = isDragging ? 1 : undefined;
  return (
    <li
      ref={setNodeRef}
      style={{ transform: CSS.Translate.toString(transform), transition, zIndex }}
    >
      <LinkCard {...card} handle={isMovable ? handle : undefined} />
    </li>
  );
}

interface Props {
  targets: readonly Ref[];
  locale: string;
  /** Without it, the list is read-only. */
  onChange?: (targets: Ref[]) => void;
}

export function LinkList({ targets, locale, onChange }: Props): ReactNode {
  const words = useTexts(linkTexts);
  const [shown, setShown] = useState(pageSize);
  const sensors = useSensors(useSensor(PointerSensor), useSensor(KeyboardSensor, keyboardOptions));
  const rows = rowsOf(targets);
  const start = rows.slice(0, shown);
  const end = rows.slice(Math.max(shown, rows.length - endSize));
  const visible = [...start, ...end];
  const hidden = rows.length - visible.length;
  useLoaded(visible.map(({ target }) => target));

  const indexOf = (id: UniqueIdentifier): number => rows.findIndex((row) => row.id === id);
  const announce: Announcements['onDragOver'] = ({ over }) =>
    over ? words.position(indexOf(over.id) + 1) : undefined;
  const announcements: Announcements = {
    onDragStart: () => words.howToMove,
    onDragOver: announce,
    onDragEnd: announce,
    onDragCancel: () => words.notMoved,
  };
  const renderRow = ({ id, index, target }: (typeof rows)[number]): ReactNode => (
    <Row
      key={id}
      {...{ id, target, locale }}
      isMovable={onChange !== undefined && rows.length > 1}
      onRemove={onChange && (() => onChange(targets.toSpliced(index, 1)))}
    />
  );
  const gap = hidden > 0 && (
    <li key="gap">
      <Button size="xs" variant="ghost" w="full" onClick={() => setShown(shown + pageSize * 2)}>
        {words.showMore(hidden)}
      </Button>
    </li>
  );

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: words.howToMove } }}
      onDragEnd={({ active, over }) =>
        over && onChange?.(arrayMove([...targets], indexOf(active.id), indexOf(over.id)))
      }
    >
      <SortableContext items={visible} strategy={verticalListSortingStrategy}>
        <Stack as="ul" gap="1.5">
          {[...start.map(renderRow), gap, ...end.map(renderRow)]}
        </Stack>
      </SortableContext>
    </DndContext>
  );
}
