import { Stack } from '@chakra-ui/react';
import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type Modifier,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import { useTexts } from '../../language';
import type { BlockList } from '../blocks/block-list';
import { outlineTexts } from './texts';

const modifiers: Modifier[] = [({ transform }) => ({ ...transform, x: 0 })];
const pointer = { activationConstraint: { distance: 4 } };
const keyboard = { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' } as const;

/** Lets the rows of a list be dragged, by pointer or keyboard, and says aloud where they go. */
export function SortableRows({
  list,
  children,
}: {
  list: BlockList;
  children: ReactNode;
}): ReactNode {
  const text = useTexts(outlineTexts);
  const sensors = useSensors(
    useSensor(PointerSensor, pointer),
    useSensor(KeyboardSensor, keyboard),
  );
  const keys = list.rows.map(({ key }) => key);
  const indexOf = ({ id }: { id: UniqueIdentifier }): number => keys.indexOf(String(id));

  const announcements: Announcements = {
    onDragStart: ({ active }) => text.over(indexOf(active) + 1, keys.length),
    onDragOver: ({ over }) => (over ? text.over(indexOf(over) + 1, keys.length) : undefined),
    onDragEnd: ({ active, over }) =>
      over ? text.moved(list.indexOf(String(active.id)) + 1, keys.length) : text.cancelled,
    onDragCancel: () => text.cancelled,
  };
  return (
    <DndContext
      sensors={sensors}
      modifiers={modifiers}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: text.instructions } }}
      onDragEnd={({ active, over }) => over && list.move(String(active.id), indexOf(over))}
    >
      <SortableContext items={keys} strategy={verticalListSortingStrategy}>
        <Stack as="ol" aria-label={list.field.name} gap="0.5">
          {children}
        </Stack>
      </SortableContext>
    </DndContext>
  );
}
