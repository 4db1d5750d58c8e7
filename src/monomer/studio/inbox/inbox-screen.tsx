import { Button, Flex, Heading, HStack, Span, Text } from '@chakra-ui/react';
import { Download, Inbox } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import useSWR from 'swr';
import { accountAddress } from '../../shared/accounts/caller';
import { formLimits } from '../../shared/forms/limits';
import type { Selection } from '../../shared/forms/operations';
import { LoadFailure, Loading, Notice } from '../frame/states';
import { useLanguage, useTexts } from '../language';
import { changeFilters } from '../lists/address';
import { FilterSelect } from '../lists/filter-bar';
import { readFilters } from '../lists/list-query';
import { Sheet } from '../frame/sheet';
import { Pager } from '../lists/list-screen';
import { useLocation } from '../navigation';
import { MessageTable } from './message-table';
import { inboxTexts } from './texts';
import { useInbox } from './use-inbox';

const refreshMilliseconds = 60_000;

/** Where the comma marks decimals, Excel expects semicolons between cells. */
function sheetAddress(selection: Selection, language: string): string {
  const separator = (0.5).toLocaleString().includes(',') ? ';' : ',';
  return accountAddress('GET /FormExport', { query: { ...selection, language, separator } });
}

/** The messages that forms have brought. Its filters and page live in the address. */
export function InboxScreen(): ReactNode {
  const text = useTexts(inboxTexts);
  const language = useLanguage();
  const ask = useInbox();
  const { query } = useLocation();
  const { page } = readFilters(query);
  const folder = query.get('folder') === 'spam' ? 'spam' : 'inbox';
  const selection: Selection = { folder, form: query.get('form') || undefined };
  const { data, error, mutate } = useSWR(
    ['inbox', selection, page],
    () => ask((call) => call('GET /FormMessage', { query: { ...selection, page } })),
    { keepPreviousData: true, dedupingInterval: 0, refreshInterval: refreshMilliseconds },
  );

  // As after deleting the last message of a page.
  const isPastEnd = page > 1 && data?.items.length === 0;
  const lastPage = Math.max(1, Math.ceil((data?.total ?? 0) / formLimits.inboxPage));
  useEffect(() => {
    if (isPastEnd) changeFilters({ page: String(lastPage) }, { replace: true });
  }, [isPastEnd, lastPage]);

  function results(): ReactNode {
    if (error || data === null) return <LoadFailure retry={() => void mutate()} />;
    if (!data) return <Loading />;
    if (data.total === 0) {
      return <Notice icon={<Inbox />} title={folder === 'spam' ? text.noSpam : text.empty} />;
    }
    return (
      <>
        {folder === 'spam' && <Text color="fg.muted">{text.spamHint(formLimits.spamDays)}</Text>}
        <MessageTable messages={data.items} />
        <Pager page={page} total={data.total} pageSize={formLimits.inboxPage} />
      </>
    );
  }

  const { unread = 0, spam = 0 } = data?.counts ?? {};
  const tab = (name: Selection['folder'], count: string | false): ReactNode => (
    <Button
      size="sm"
      variant={folder === name ? 'surface' : 'ghost'}
      aria-pressed={folder === name}
      onClick={() => changeFilters({ folder: name === 'spam' ? name : '' })}
    >
      {text[name]} {count && <Span fontWeight="normal">{count}</Span>}
    </Button>
  );
  return (
    <Sheet scrollKey={page}>
      <HStack justify="space-between" marginBottom="2">
        <Heading as="h1" size="3xl" fontWeight="normal">
          {text.title}
        </Heading>
        {Boolean(data?.total) && (
          <Button asChild size="sm" variant="outline" bg="bg">
            <a href={sheetAddress(selection, language)} download>
              <Download /> {text.download}
            </a>
          </Button>
        )}
      </HStack>
      <Flex gap="2" wrap="wrap" justify="space-between">
        <HStack role="group" aria-label={text.folders} gap="1" flex={{ base: '1 0 100%', md: '1' }}>
          {tab('inbox', unread > 0 && text.unreadCount(unread))}
          {tab('spam', spam > 0 && String(spam))}
        </HStack>
        {data && (data.forms.length > 1 || selection.form) && (
          <FilterSelect
            name="form"
            label={text.form}
            value={selection.form}
            any={text.anyForm}
            choices={data.forms.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
      </Flex>
      {results()}
    </Sheet>
  );
}
