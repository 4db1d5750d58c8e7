import { Badge, Box, chakra, Text } from '@chakra-ui/react';
import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { createContext, use, type ReactNode } from 'react';
import { useStudio } from '../../context';
import { refsIn, type Ref } from '../../data/entities';
import { useTexts } from '../../language';
import { useItem } from '../../store/hooks';
import { OpenContext } from '../editor-props';
import { LinkCard } from '../links/link-card';
import { linkTexts } from '../links/texts';
import { useLoaded } from '../links/use-loaded';
import { valueText } from '../value-text';
import { textOf } from '../values';
import { dataOf, sourceOf } from './nodes';
import { richTexts } from './texts';

/** The locale in which embedded entries and assets are shown. */
export const EmbedLocale = createContext('');

/** A link's target by its title, small enough for a line of text. */
export function TargetChip({ target }: { target: Ref }): ReactNode {
  const { space } = useStudio();
  const { untitled, deleted } = useTexts(linkTexts);
  const open = use(OpenContext);
  const locale = use(EmbedLocale);
  const item = useItem(target);
  if (!item) return <Badge colorPalette="red">{item === null ? deleted : '…'}</Badge>;
  return (
    <Badge
      asChild
      variant="surface"
      size="md"
      display="inline-block"
      maxW="48"
      truncate
      verticalAlign="middle"
      lineHeight="1.5rem"
      cursor="pointer"
    >
      <chakra.button type="button" onClick={() => open?.(target)}>
        {space.titleOf(item, locale) ?? untitled}
      </chakra.button>
    </Badge>
  );
}

function EmbedCard({ target, onRemove }: { target: Ref; onRemove?: () => void }): ReactNode {
  useLoaded([target]);
  return <LinkCard target={target} locale={use(EmbedLocale)} onRemove={onRemove} />;
}

/** An embedded entry or asset, or the placeholder of a node that the editor does not know. */
export function KeptView({ node, editor, deleteNode }: ReactNodeViewProps): ReactNode {
  const { kept } = useTexts(richTexts);
  const source = sourceOf(node);
  const nodeType = textOf(source.nodeType);
  const [target] = nodeType.startsWith('embedded-') ? refsIn(dataOf(source).target) : [];

  if (node.isInline) {
    return (
      <NodeViewWrapper as="span">
        {target ? (
          <TargetChip target={target} />
        ) : (
          <Badge title={kept(nodeType)}>{valueText(source) || nodeType}</Badge>
        )}
      </NodeViewWrapper>
    );
  }
  return (
    <NodeViewWrapper>
      {target ? (
        <EmbedCard target={target} onRemove={editor.isEditable ? deleteNode : undefined} />
      ) : (
        <Box bg="bg.muted" rounded="sm" px="3" py="2" textStyle="xs">
          <Text color="fg.muted">{kept(nodeType)}</Text>
          <Text lineClamp={3}>{valueText(source)}</Text>
        </Box>
      )}
    </NodeViewWrapper>
  );
}
