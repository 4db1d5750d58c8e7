import { HStack, Span, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../../context';
import { contentTypeIdOf } from '../../data/entities';
import type { Readable } from '../../data/space';
import { useTexts } from '../../language';
import { StatusBadge } from '../../status-badge';
import { AssetThumbnail } from '../asset-thumbnail';
import { fileOf } from '../values';
import { nameOf } from './name-of';
import { linkTexts } from './texts';

/** An entry or asset in one row: its title, what it is, and its status. */
export function TargetSummary({ item, locale }: { item: Readable; locale?: string }): ReactNode {
  const { space } = useStudio();
  const { untitled } = useTexts(linkTexts);
  const isAsset = item.entity.sys.type === 'Asset';
  const kind = isAsset
    ? fileOf(space.valueOf(item, 'file', locale))?.fileName
    : (space.variantOf(item)?.label ?? space.typeOf(item.entity)?.name);
  return (
    <HStack flex="1" minW="0" textAlign="start">
      {isAsset && <AssetThumbnail item={item} locale={locale} />}
      <Stack flex="1" minW="0" gap="0">
        <Span truncate fontWeight="medium">
          {nameOf(space, item, locale) ?? untitled}
        </Span>
        <Span truncate color="fg.muted" textStyle="xs">
          {kind ?? contentTypeIdOf(item.entity)}
        </Span>
      </Stack>
      <StatusBadge entity={item.entity} />
    </HStack>
  );
}

/** The look of a summary that is a button. */
export const summaryButton = {
  type: 'button',
  display: 'flex',
  minW: '0',
  px: '2',
  py: '1.5',
  rounded: 'sm',
  cursor: 'pointer',
  focusVisibleRing: 'inside',
  _hover: { bg: 'bg.muted' },
} as const;
