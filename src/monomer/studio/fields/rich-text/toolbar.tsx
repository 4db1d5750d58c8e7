import { Box, Button, HStack, IconButton, type IconButtonProps } from '@chakra-ui/react';
import { useEditorState, type Editor } from '@tiptap/react';
import { AtSign, Image, Link, SquarePlus } from 'lucide-react';
import { memo, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Field } from '../../../shared/content-type';
import { useStudio } from '../../context';
import type { Ref } from '../../data/entities';
import { useTexts } from '../../language';
import { PickerDialog } from '../links/picker-dialog';
import { Select } from '../select';
import { headingLevels, targetTypes, type Allowed } from './allowed';
import { embed, isToolActive, setLink, tools } from './commands';
import { linkNodeTypes } from './extensions';
import { LinkPanel } from './link-panel';
import { pointingAt, sourceOf } from './nodes';
import { richTexts } from './texts';

const embeds = [
  ['embedded-asset-block', Image],
  ['embedded-entry-block', SquarePlus],
  ['embedded-entry-inline', AtSign],
] as const;

const tableCommands = [
  'addRowAfter',
  'addColumnAfter',
  'deleteRow',
  'deleteColumn',
  'deleteTable',
] as const;

/** The toolbar's buttons are one tab stop, and the arrow keys move among them. */
function moveFocus({ key, target, currentTarget }: KeyboardEvent): void {
  const buttons = [...currentTarget.querySelectorAll('button')];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const index = buttons.findIndex((button) => button === target);
  if (step && index >= 0) buttons.at((index + step) % buttons.length)?.focus();
}

interface Props {
  editor: Editor;
  field: Field;
  allowed: Allowed;
}

export const Toolbar = memo(function Toolbar({ editor, field, allowed }: Props): ReactNode {
  const { store, space } = useStudio();
  const words = useTexts(richTexts);
  const [isLinking, setIsLinking] = useState(false);
  /** The node that a target is being chosen for. */
  const [picking, setPicking] = useState<string>();

  const isAllowed = (type: string): boolean => [...allowed.nodes, ...allowed.marks].includes(type);
  const offered = tools.filter(({ type }) => isAllowed(type));
  const levels = headingLevels(allowed);
  const { active, level, link } = useEditorState({
    editor,
    selector: () => ({
      active: offered.filter((tool) => isToolActive(editor, tool)).map(({ type }) => type),
      level: levels.find((each) => editor.isActive('heading', { level: each })),
      link: sourceOf({ attrs: editor.getAttributes('link') }),
    }),
  });

  function setStyle(chosen: string): void {
    const next = levels.find((each) => String(each) === chosen);
    const chain = editor.chain().focus();
    (next ? chain.setHeading({ level: next }) : chain.setParagraph()).run();
  }

  function insert(nodeType: string, target: Ref): void {
    const item = store.get(target);
    const node = pointingAt(nodeType, target);
    if (!linkNodeTypes.includes(nodeType)) embed(editor, node);
    else setLink(editor, node, (item && space.titleOf(item)) ?? target.id);
    setIsLinking(false);
  }

  const linkButton = {
    title: words.link,
    children: <Link />,
    'aria-expanded': isLinking,
    'aria-pressed': 'nodeType' in link,
    onClick: () => setIsLinking(!isLinking),
  };
  const buttons: IconButtonProps[] = [
    ...offered.map(({ type, Icon, run }) => ({
      title: words[type],
      children: <Icon />,
      'aria-pressed': active.includes(type),
      onClick: () => run(editor.chain().focus()).run(),
    })),
    ...(linkNodeTypes.some(isAllowed) ? [linkButton] : []),
    ...embeds
      .filter(([type]) => isAllowed(type))
      .map(([type, Icon]) => ({
        title: words[type],
        children: <Icon />,
        onClick: () => setPicking(type),
      })),
  ];
  const styles = [
    { value: '', label: words.paragraph },
    ...levels.map((each) => ({ value: String(each), label: `${words.heading} ${each}` })),
  ];

  return (
    <Box bg="bg.subtle" borderBottomWidth="1px" roundedTop="sm">
      <HStack
        role="toolbar"
        aria-label={words.toolbar}
        wrap="wrap"
        gap="0.5"
        p="1"
        onKeyDown={moveFocus}
      >
        {levels.length > 0 && (
          <Box w="32">
            <Select
              size="xs"
              aria-label={words.style}
              options={styles}
              value={String(level ?? '')}
              onChange={setStyle}
            />
          </Box>
        )}
        {buttons.map((button, index) => (
          <IconButton
            key={button.title}
            size="2xs"
            variant="ghost"
            aria-label={button.title}
            tabIndex={index === 0 ? 0 : -1}
            _pressed={{ bg: 'bg.emphasized' }}
            onMouseDown={(event) => event.preventDefault()}
            {...button}
          />
        ))}
      </HStack>
      {active.includes('table') && (
        <HStack wrap="wrap" gap="0" p="1" borderTopWidth="1px">
          {tableCommands.map((name) => (
            <Button
              key={name}
              size="2xs"
              variant="ghost"
              onClick={() => editor.chain().focus()[name]().run()}
            >
              {words[name]}
            </Button>
          ))}
        </HStack>
      )}
      {isLinking && (
        <LinkPanel
          key={JSON.stringify(link)}
          {...{ editor, allowed, link }}
          onPickTarget={setPicking}
          onClose={() => setIsLinking(false)}
        />
      )}
      {picking && (
        <PickerDialog
          kind={picking.includes('asset') ? 'Asset' : 'Entry'}
          allowed={targetTypes(field, picking)}
          onPick={(target) => insert(picking, target)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </Box>
  );
});
