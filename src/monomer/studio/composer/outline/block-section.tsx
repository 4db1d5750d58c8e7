import { Box, Button, Heading, Span, Stack, Text } from '@chakra-ui/react';
import { ClipboardPaste, LayoutTemplate, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStudio } from '../../context';
import { Commands } from '../../frame/commands';
import { useTexts } from '../../language';
import { mayEdit } from '../../rights';
import { useStoreValue } from '../../store/hooks';
import type { BlockList } from '../blocks/block-list';
import type { View } from '../use-view';
import { BlockRow } from './block-row';
import { PickingDialog } from './picking-dialog';
import type { Picking } from './row-menu';
import { SortableRows } from './sortable-rows';
import { outlineTexts } from './texts';
import { useBlockActions, useCopiedBlock } from './use-block-actions';

/** The blocks of one field of the page. */
export function BlockSection({ list, view }: { list: BlockList; view: View }): ReactNode {
  const text = useTexts(outlineTexts);
  const [picking, setPicking] = useState<Picking>();
  useStoreValue(() => list.value);
  const { rows, isFull } = list;
  const studio = useStudio();
  const isFixed = !mayEdit(studio, studio.store.get(view.root)?.entity);
  const addButton = useRef<HTMLButtonElement>(null);
  const count = useRef(rows.length);

  // A removed row takes the focus with it, which would leave a keyboard at the top of the screen.
  useEffect(() => {
    const isFocusLost = rows.length < count.current && document.activeElement === document.body;
    if (isFocusLost) addButton.current?.focus({ preventScroll: true });
    count.current = rows.length;
  }, [rows.length]);

  const copied = useCopiedBlock(list);
  const actions = useBlockActions(list, view);
  const add = (): void => setPicking({ task: 'add' });

  return (
    <Stack as="section" gap="1" flexShrink="0">
      <Heading px="2" textStyle="xs" fontFamily="body" fontWeight="medium" color="fg.muted">
        {list.field.name}
      </Heading>
      {rows.length === 0 ? (
        <Stack align="center" gap="1" px="4" pt="8" pb="3" textAlign="center" color="fg.muted">
          <LayoutTemplate size={32} strokeWidth={1.25} />
          <Text mt="2" fontWeight="semibold" color="fg">
            {text.empty}
          </Text>
          {!isFixed && <Text>{text.emptyHint}</Text>}
        </Stack>
      ) : (
        <SortableRows list={list}>
          {rows.map((row) => (
            <BlockRow
              key={row.key}
              row={row}
              list={list}
              view={view}
              onPick={isFixed ? undefined : setPicking}
            />
          ))}
        </SortableRows>
      )}
      <Box position="sticky" bottom="0" p="2" bg="bg">
        {isFixed ? null : isFull ? (
          <Text textStyle="xs" color="fg.muted">
            {text.full(list.capacity)}
          </Text>
        ) : (
          <Button
            ref={addButton}
            size="sm"
            width="full"
            variant={rows.length === 0 ? 'solid' : 'subtle'}
            onClick={add}
          >
            <Plus /> {text.add}
            <Commands list={[{ label: `${text.add} (${list.field.name})`, run: add }]} isOfScreen />
          </Button>
        )}
        {copied && !isFixed && !isFull && (
          <Button
            size="sm"
            width="full"
            mt="1"
            variant="ghost"
            loading={actions.isBusy}
            onClick={() => actions.paste(copied)}
          >
            <ClipboardPaste /> <Span truncate>{text.paste(copied.name)}</Span>
          </Button>
        )}
      </Box>

      {picking && (
        <PickingDialog {...{ picking, list, view }} onClose={() => setPicking(undefined)} />
      )}
    </Stack>
  );
}
