import { Circle, Table, Text, VisuallyHidden } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormMessage } from '../../shared/forms/operations';
import { StudioLink } from '../frame/studio-link';
import { useLanguage, useTexts } from '../language';
import { stretched } from '../lists/entry-table';
import { studioPaths, useLocation } from '../navigation';
import { excerptOf, senderOf, timeOf } from './summary';
import { inboxTexts } from './texts';

export function MessageTable({ messages }: { messages: readonly FormMessage[] }): ReactNode {
  const text = useTexts(inboxTexts);
  const language = useLanguage();
  const { query } = useLocation();
  return (
    <Table.Root variant="outline" interactive tableLayout="fixed" bg="bg" rounded="sm">
      <Table.Header>
        <Table.Row>
          <Table.ColumnHeader paddingStart="7">{text.message}</Table.ColumnHeader>
          <Table.ColumnHeader hideBelow="md" width="22%">
            {text.form}
          </Table.ColumnHeader>
          <Table.ColumnHeader hideBelow="md" width="56" textAlign="end">
            {text.received}
          </Table.ColumnHeader>
        </Table.Row>
      </Table.Header>
      <Table.Body>
        {messages.map((message) => (
          <Table.Row key={message.id} position="relative">
            <Table.Cell truncate paddingStart="7">
              {!message.isRead && (
                <Circle position="absolute" insetStart="3" marginTop="1.5" size="2" bg="fg" />
              )}
              <StudioLink
                href={studioPaths.inbox(query, message.id)}
                fontWeight={message.isRead ? 'normal' : 'semibold'}
                _after={stretched}
              >
                {!message.isRead && <VisuallyHidden>{text.unread}: </VisuallyHidden>}
                {senderOf(message)}
              </StudioLink>
              <Text color="fg.muted" truncate>
                {excerptOf(message)}
              </Text>
              <Text hideFrom="md" color="fg.muted" fontSize="xs" truncate>
                {timeOf(message, language)} · {message.formName}
              </Text>
            </Table.Cell>
            <Table.Cell hideBelow="md" color="fg.muted" truncate>
              {message.formName}
            </Table.Cell>
            <Table.Cell hideBelow="md" color="fg.muted" textAlign="end">
              <time dateTime={message.receivedAt}>{timeOf(message, language)}</time>
            </Table.Cell>
          </Table.Row>
        ))}
      </Table.Body>
    </Table.Root>
  );
}
