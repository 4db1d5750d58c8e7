import { chakra, HStack, Span, Status } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../../context';
import type { Ref } from '../../data/entities';
import { useTexts } from '../../language';
import { statusPalettes, statusTexts } from '../../status-badge';
import { useStoreValue } from '../../store/hooks';
import { treeStatus } from '../../store/tree';
import { useItemName } from '../item-name';
import type { Trail } from '../trail';
import type { View } from '../use-view';
import { outlineTexts } from './texts';

export const selectedLook = { bg: 'bg.muted', boxShadow: 'inset 2px 0 0 {colors.fg}' };

interface Props {
  view: View;
  target: Ref;
  /** The trail that ends at the target. */
  trail: Trail;
}

/** Names a block, or more briefly an entry inside one, and selects it. */
export function RowLabel({ view, target, trail }: Props): ReactNode {
  const { space } = useStudio();
  const { unknown } = useTexts(outlineTexts);
  const statuses = useTexts(statusTexts);
  const { kind, title } = useItemName(target, view.locale);
  const isBlock = trail.length === 1;
  const status = useStoreValue((store) => treeStatus(target, store, space));
  const isPlaceholder = useStoreValue((store) => {
    const item = store.get(target);
    return item ? isBlock && !space.variantOf(item) : store.isMissing(target);
  });
  const isSelected = view.trail.length === trail.length && view.trail.at(-1)?.id === target.id;

  const statusWord = status && (
    <Status.Root
      as="span"
      size="sm"
      gap="1"
      flexShrink="0"
      color="fg.muted"
      colorPalette={statusPalettes[status]}
    >
      <Status.Indicator as="span" /> {statuses[status]}
    </Status.Root>
  );
  return (
    <chakra.button
      type="button"
      flex="1"
      minWidth="0"
      py="1.5"
      textAlign="start"
      cursor="pointer"
      rounded="sm"
      focusVisibleRing="outside"
      aria-current={isSelected}
      title={[kind, title].filter(Boolean).join(' · ')}
      onClick={() => view.select(trail, 'fields')}
    >
      {isBlock ? (
        <>
          <HStack
            as="span"
            gap="1"
            fontWeight="medium"
            color={isPlaceholder ? 'orange.fg' : undefined}
          >
            {isPlaceholder && <TriangleAlert size={14} style={{ flexShrink: 0 }} />}
            <Span truncate>{kind}</Span>
          </HStack>
          <HStack as="span" justify="space-between" textStyle="xs" color="fg.muted">
            <Span truncate>{title}</Span> {statusWord}
          </HStack>
          {isPlaceholder && status && (
            <Span display="block" textStyle="xs" color="orange.fg">
              {unknown}
            </Span>
          )}
        </>
      ) : (
        <HStack as="span" justify="space-between" textStyle="xs">
          <Span truncate>{isPlaceholder ? kind : (title ?? kind)}</Span>
          {status !== 'published' && statusWord}
        </HStack>
      )}
    </chakra.button>
  );
}
