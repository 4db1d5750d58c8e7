import {
  Badge,
  Box,
  Button,
  HStack,
  Menu,
  Portal,
  Span,
  Stack,
  Text,
  Textarea,
} from '@chakra-ui/react';
import { AtSign } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { releaseLimits, type Editor } from '../../shared/releases';
import { useStudio } from '../context';
import { pathOf, type FieldAddress } from '../data/entities';
import { Failure, useTask } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import { useNames } from '../publishing/names';
import { useColleagues } from './colleagues';
import { commentBody } from './comment-body';

const texts = defineTexts({
  en: {
    comment: 'Comment',
    reply: 'Reply',
    send: 'Send',
    cancel: 'Cancel',
    mention: 'Mention',
    resolve: 'Resolve',
    reopen: 'Reopen',
    resolved: 'Resolved',
    remove: 'Delete',
  },
  pt: {
    comment: 'Comentário',
    reply: 'Responder',
    send: 'Enviar',
    cancel: 'Cancelar',
    mention: 'Mencionar',
    resolve: 'Resolver',
    reopen: 'Reabrir',
    resolved: 'Resolvido',
    remove: 'Excluir',
  },
  es: {
    comment: 'Comentario',
    reply: 'Responder',
    send: 'Enviar',
    cancel: 'Cancelar',
    mention: 'Mencionar',
    resolve: 'Resolver',
    reopen: 'Reabrir',
    resolved: 'Resuelto',
    remove: 'Eliminar',
  },
});

export interface Comment {
  sys: {
    id: string;
    version: number;
    createdAt: string;
    author?: Editor;
    parent: { sys: { id: string } } | null;
    parentEntity: { sys: { id: string; ref?: string } };
  };
  body: string;
  status: 'active' | 'resolved';
}

interface Place {
  address: FieldAddress;
  onChanged: () => Promise<unknown>;
}

/** Starts a thread on a field, or with `parent` adds to one. */
export function CommentForm({
  address,
  parent,
  onChanged,
  onClose,
}: Place & { parent?: string; onClose: () => void }): ReactNode {
  const { api } = useStudio();
  const text = useTexts(texts);
  const colleagues = useColleagues() ?? [];
  const task = useTask();
  const input = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState('');

  async function send(): Promise<void> {
    const headers = {
      'x-contentful-parent-id': parent,
      'x-contentful-parent-entity-reference': `fields.${address.field}.${address.locale}`,
    };
    await api(`${pathOf(address)}/comments`, {
      method: 'POST',
      headers,
      body: { body: commentBody(typed, colleagues) },
    });
    await onChanged();
    onClose();
  }
  function mention(name: string): void {
    const at = input.current?.selectionStart ?? typed.length;
    const before = typed
      .slice(0, at)
      .replace(/@$/, '')
      .replace(/(?<=\S)$/, ' ');
    setTyped(`${before}@${name} ${typed.slice(at)}`);
    // After the menu has given the focus back to its button.
    setTimeout(() => input.current?.focus(), 50);
  }

  return (
    <Stack gap="2">
      <Failure error={task.error} />
      <Textarea
        ref={input}
        autoFocus
        size="sm"
        bg="bg"
        aria-label={parent ? text.reply : text.comment}
        maxLength={releaseLimits.noteLength}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <HStack>
        <Button
          size="xs"
          loading={task.isBusy}
          disabled={!typed.trim()}
          onClick={() => task.run(send)}
        >
          {text.send}
        </Button>
        <Button size="xs" variant="ghost" onClick={onClose}>
          {text.cancel}
        </Button>
        {colleagues.length > 0 && (
          <Menu.Root lazyMount>
            <Menu.Trigger asChild>
              <Button size="xs" variant="ghost" marginStart="auto">
                <AtSign /> {text.mention}
              </Button>
            </Menu.Trigger>
            <Portal>
              <Menu.Positioner>
                <Menu.Content>
                  {colleagues.map(({ id, name }) => (
                    <Menu.Item key={id} value={id} onSelect={() => mention(name)}>
                      {name}
                    </Menu.Item>
                  ))}
                </Menu.Content>
              </Menu.Positioner>
            </Portal>
          </Menu.Root>
        )}
      </HStack>
    </Stack>
  );
}

export function Thread({
  first,
  replies,
  ...place
}: Place & { first: Comment; replies: Comment[] }): ReactNode {
  const { api, user } = useStudio();
  const text = useTexts(texts);
  const names = useNames();
  const task = useTask();
  const [isReplying, setReplying] = useState(false);
  const isResolved = first.status === 'resolved';
  const act = (label: string, { sys }: Comment, body?: object): ReactNode => {
    const request = { method: body ? 'PUT' : 'DELETE', version: sys.version, body } as const;
    const work = async (): Promise<void> =>
      void (await api(`${pathOf(place.address)}/comments/${sys.id}`, request).finally(
        place.onChanged,
      ));
    return (
      <Button size="2xs" variant="ghost" disabled={task.isBusy} onClick={() => task.run(work)}>
        {label}
      </Button>
    );
  };
  return (
    <Stack role="group" aria-label={text.comment} gap="2" padding="3" bg="bg.muted" rounded="sm">
      {[first, ...replies].map((comment) => (
        <Box key={comment.sys.id} color={isResolved ? 'fg.muted' : undefined}>
          <HStack wrap="wrap" rowGap="0" textStyle="xs">
            <Span fontWeight="semibold">{comment.sys.author?.name ?? 'API'}</Span>
            <Span color="fg.muted" flex="1">
              {names.time(comment.sys.createdAt)}
            </Span>
            {/* A thread goes with its first comment, and the replies are other people's. */}
            {comment.sys.author?.id === user.id &&
              (comment !== first || replies.length === 0) &&
              act(text.remove, comment)}
          </HStack>
          <Text whiteSpace="pre-wrap">{comment.body}</Text>
        </Box>
      ))}
      <Failure error={task.error} />
      {isReplying ? (
        <CommentForm {...place} parent={first.sys.id} onClose={() => setReplying(false)} />
      ) : (
        <HStack gap="1">
          {isResolved ? (
            <Badge colorPalette="green">{text.resolved}</Badge>
          ) : (
            <Button size="2xs" variant="outline" bg="bg" onClick={() => setReplying(true)}>
              {text.reply}
            </Button>
          )}
          {act(isResolved ? text.reopen : text.resolve, first, {
            body: first.body,
            status: isResolved ? 'active' : 'resolved',
          })}
        </HStack>
      )}
    </Stack>
  );
}
