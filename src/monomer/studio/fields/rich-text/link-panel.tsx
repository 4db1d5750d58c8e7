import { Button, HStack, Input, Stack } from '@chakra-ui/react';
import type { Editor } from '@tiptap/core';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { safeUrl } from '../../../engine/links';
import { refsIn } from '../../data/entities';
import { useTexts } from '../../language';
import { ProblemText } from '../problem-text';
import type { Allowed } from './allowed';
import { setLink } from './commands';
import { TargetChip } from './kept-view';
import { addressLink, dataOf, uriOf, type Stored } from './nodes';
import { richTexts } from './texts';

interface Props {
  editor: Editor;
  allowed: Allowed;
  /** The link at the caret; empty if there is none. */
  link: Stored;
  onPickTarget: (nodeType: string) => void;
  onClose: () => void;
}

export function LinkPanel({ editor, allowed, link, onPickTarget, onClose }: Props): ReactNode {
  const words = useTexts(richTexts);
  const [address, setAddress] = useState(uriOf(link));
  const [isRefused, setIsRefused] = useState(false);
  const [target] = refsIn(link);

  function apply(): void {
    const uri = safeUrl(address);
    if (!uri) return setIsRefused(true);
    const changed = uriOf(link) ? { ...link, data: { ...dataOf(link), uri } } : addressLink(uri);
    setLink(editor, changed, uri);
    onClose();
  }

  function unlink(): void {
    editor.chain().focus().extendMarkRange('link').unsetMark('link').run();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Enter') return apply();
    editor.commands.focus();
    onClose();
  }

  return (
    <Stack role="group" aria-label={words.link} gap="1.5" p="1.5" borderTopWidth="1px">
      {allowed.nodes.includes('hyperlink') && (
        <HStack gap="1.5">
          <Input
            autoFocus
            size="xs"
            bg="bg"
            aria-label={words.address}
            placeholder="https://"
            value={address}
            onChange={(event) => setAddress(event.target.value)}
            onKeyDown={onKeyDown}
          />
          <Button size="xs" onClick={apply}>
            {words.apply}
          </Button>
        </HStack>
      )}
      <ProblemText>{isRefused && words.badAddress}</ProblemText>
      <HStack wrap="wrap" gap="1.5" _empty={{ display: 'none' }}>
        {target && <TargetChip target={target} />}
        {(['entry-hyperlink', 'asset-hyperlink'] as const)
          .filter((type) => allowed.nodes.includes(type))
          .map((type) => (
            <Button key={type} size="2xs" variant="outline" onClick={() => onPickTarget(type)}>
              {words[type]}
            </Button>
          ))}
        {'nodeType' in link && (
          <Button size="2xs" variant="outline" onClick={unlink}>
            {words.unlink}
          </Button>
        )}
      </HStack>
    </Stack>
  );
}
