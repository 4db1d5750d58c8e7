import { Button, DataList, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft, Reply, SearchX, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { answerText } from '../../shared/forms/answers';
import type { FormMessage } from '../../shared/forms/operations';
import { useStudio } from '../context';
import { LoadFailure, Loading, Notice } from '../frame/states';
import { StudioLink } from '../frame/studio-link';
import { Failure, TaskDialog, useTask } from '../frame/task-dialog';
import { useLanguage, useTexts } from '../language';
import { Sheet } from '../frame/sheet';
import { navigate, studioPaths, useLocation } from '../navigation';
import { senderOf, textOf, timeOf } from './summary';
import { inboxTexts } from './texts';
import { useInbox } from './use-inbox';

function Actions({ message, list }: { message: FormMessage; list: string }): ReactNode {
  const text = useTexts(inboxTexts);
  const ask = useInbox();
  const { run, isBusy, error } = useTask();
  const [isDeleting, setDeleting] = useState(false);
  const parameters = { id: String(message.id) };
  const thenLeave = (request: Parameters<typeof ask<unknown>>[0]) => (): void =>
    run(() => ask(request).then(() => navigate(list)));
  const mark = (body: Partial<Pick<FormMessage, 'isRead' | 'folder'>>): (() => void) =>
    thenLeave((call) => call('PATCH /FormMessage/{id}', { parameters, body }));

  const email = textOf(message, 'email');
  const to = email?.split('@').map(encodeURIComponent).join('@');
  const isSpam = message.folder === 'spam';
  const look = { size: 'sm', variant: 'outline', bg: 'bg', disabled: isBusy } as const;
  return (
    <>
      <Flex gap="2" wrap="wrap">
        {to && (
          <Button asChild size="sm">
            <a href={`mailto:${to}?subject=${encodeURIComponent(`Re: ${message.formName}`)}`}>
              <Reply /> {text.reply}
            </a>
          </Button>
        )}
        <Button {...look} onClick={mark({ isRead: false })}>
          {text.markUnread}
        </Button>
        <Button {...look} onClick={mark({ folder: isSpam ? 'inbox' : 'spam' })}>
          {isSpam ? text.toInbox : text.toSpam}
        </Button>
        <Button {...look} onClick={() => setDeleting(true)}>
          <Trash2 /> {text.remove}
        </Button>
      </Flex>
      {isDeleting ? (
        <TaskDialog
          title={text.removeTitle}
          isBusy={isBusy}
          onClose={() => setDeleting(false)}
          action={
            <Button
              colorPalette="red"
              loading={isBusy}
              onClick={thenLeave((call) => call('DELETE /FormMessage/{id}', { parameters }))}
            >
              {text.remove}
            </Button>
          }
        >
          <Text>{text.removeHint}</Text>
          <Failure error={error} />
        </TaskDialog>
      ) : (
        <Failure error={error} />
      )}
    </>
  );
}

/** One message, which opening marks as read. */
export function MessageScreen({ id }: { id: string }): ReactNode {
  const text = useTexts(inboxTexts);
  const language = useLanguage();
  const ask = useInbox();
  const { space } = useStudio();
  const list = studioPaths.inbox(useLocation().query);
  const opening = { parameters: { id }, body: { isRead: true } };
  const {
    data: message,
    error,
    mutate,
  } = useSWR(['message', id], () => ask((call) => call('PATCH /FormMessage/{id}', opening)), {
    dedupingInterval: 0,
    revalidateOnFocus: false,
  });

  function content(): ReactNode {
    if (error) return <LoadFailure retry={() => void mutate()} />;
    if (message === null) return <Notice icon={<SearchX />} title={text.gone} />;
    if (!message) return <Loading />;
    return (
      <>
        <Stack gap="1">
          <Heading as="h1" size="3xl" fontWeight="normal" overflowWrap="anywhere">
            {senderOf(message)}
          </Heading>
          <Text color="fg.muted">
            {message.formName} #{message.id} ·{' '}
            {space.locales.find(({ code }) => code === message.locale)?.name ?? message.locale} ·{' '}
            <time dateTime={message.receivedAt}>{timeOf(message, language)}</time>
          </Text>
        </Stack>
        <Actions message={message} list={list} />
        <DataList.Root
          gap="5"
          padding={{ base: '4', md: '6' }}
          bg="bg"
          borderWidth="1px"
          rounded="sm"
        >
          {message.answers.map(({ id: key, label, answer }) => (
            <DataList.Item
              key={key}
              display="grid"
              gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: '14rem minmax(0, 1fr)' }}
              alignItems="start"
              columnGap="6"
            >
              <DataList.ItemLabel>{label}</DataList.ItemLabel>
              <DataList.ItemValue maxWidth="prose" whiteSpace="pre-wrap" overflowWrap="anywhere">
                {answerText(answer, text) || '–'}
              </DataList.ItemValue>
            </DataList.Item>
          ))}
        </DataList.Root>
      </>
    );
  }

  return (
    <Sheet scrollKey={id}>
      <StudioLink
        href={list}
        display="flex"
        alignItems="center"
        alignSelf="start"
        gap="1"
        color="fg.muted"
      >
        <ArrowLeft size={16} /> {text.title}
      </StudioLink>
      {content()}
    </Sheet>
  );
}
