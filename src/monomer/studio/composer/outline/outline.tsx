import { Button, Stack } from '@chakra-ui/react';
import { Settings2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStudio } from '../../context';
import { useTexts } from '../../language';
import { blockListsOf } from '../blocks/block-list';
import type { View } from '../use-view';
import { BlockSection } from './block-section';
import { selectedLook } from './row-label';
import { outlineTexts } from './texts';

export function Outline({ view }: { view: View }): ReactNode {
  const studio = useStudio();
  const { root, locale, trail, select } = view;
  const { settings } = useTexts(outlineTexts);
  const lists = useMemo(() => blockListsOf(studio, root, locale), [locale, root, studio]);
  const isSelected = trail.length === 0;

  return (
    <Stack
      gap="3"
      p="2"
      pb="0"
      height="full"
      overflowY="auto"
      overflowX="hidden"
      position="relative"
    >
      <Button
        size="sm"
        variant="ghost"
        justifyContent="start"
        px="2"
        aria-current={isSelected}
        css={isSelected ? selectedLook : undefined}
        onClick={() => select([], 'fields')}
      >
        <Settings2 /> {settings}
      </Button>
      {lists.map((list) => (
        <BlockSection key={list.field.id} list={list} view={view} />
      ))}
    </Stack>
  );
}
