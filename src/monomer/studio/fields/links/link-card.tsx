import { Box, chakra, HStack, IconButton, Skeleton, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useStudio } from '../../context';
import { statusOf, type Ref } from '../../data/entities';
import { useTexts } from '../../language';
import { useStoreValue } from '../../store/hooks';
import { useAssetFields } from '../asset-fields';
import { OpenContext } from '../editor-props';
import { LineEditor } from '../editors/text-editors';
import { FieldFrame } from '../field-frame';
import { fileOf } from '../values';
import { nameOf } from './name-of';
import { summaryButton, TargetSummary } from './target-summary';
import { linkTexts } from './texts';

interface Props {
  target: Ref;
  locale: string;
  /** Without it, the card is read-only. */
  onRemove?: () => void;
  /** Renders what the card is dragged by, given its label. */
  handle?: (label: string) => ReactNode;
}

/** A link's target, which the caller loads. A picture's alt text is edited in place. */
export function LinkCard({ target, locale, onRemove, handle }: Props): ReactNode {
  const { space } = useStudio();
  const words = useTexts(linkTexts);
  const altText = useAssetFields().description;
  const open = use(OpenContext);
  const item = useStoreValue((store) => store.get(target));
  const isDeleted = useStoreValue((store) => store.isMissing(target));
  const title = item ? (nameOf(space, item, locale) ?? words.untitled) : target.id;
  const file = item?.kind === 'Asset' ? fileOf(space.valueOf(item, 'file', locale)) : undefined;

  return (
    <Box borderWidth="1px" rounded="sm" bg="bg">
      <HStack gap="0" minH="12" pe="1">
        {handle?.(`${words.move}: ${title}`)}
        {item && (
          <chakra.button
            {...summaryButton}
            flex="1"
            aria-label={`${words.open}: ${title}`}
            disabled={!open}
            onClick={() => open?.(target)}
          >
            <TargetSummary item={item} locale={locale} />
          </chakra.button>
        )}
        {isDeleted && (
          <Text flex="1" px="2" color="red.fg" overflowWrap="anywhere">
            {words.deleted} ({target.id})
          </Text>
        )}
        {!item && !isDeleted && <Skeleton flex="1" h="5" mx="2" />}
        {onRemove && (
          <IconButton
            size="xs"
            variant="ghost"
            aria-label={`${words.remove}: ${title}`}
            onClick={onRemove}
          >
            <X />
          </IconButton>
        )}
      </HStack>
      {item && file?.contentType.startsWith('image/') && (
        <Box px="2" pb="2" textStyle="xs">
          <FieldFrame
            {...target}
            {...altText}
            locale={locale}
            Editor={LineEditor}
            readOnly={!onRemove || statusOf(item.entity) === 'archived'}
          />
        </Box>
      )}
    </Box>
  );
}
