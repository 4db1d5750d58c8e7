import type { ReactNode } from 'react';
import useSWR, { mutate } from 'swr';
import type { Locale } from '../../messages';
import { CustomerOnly, Waiting } from '../auth/customer-only';
import { LoadFailure } from '../controls/states';
import { callAccount, type Outcome } from '../session/call-account';
import { setSessionUser } from '../session/use-session';
import type { Tracked } from './paths';
import { recordChanges, refreshRecords } from './record-changes';
import { fromOrders, fromSamples, type TrackedRecord } from './records';

function listIn<Item>(outcome: Outcome<Item[]>, number?: string): Item[] {
  if (outcome.ok) return outcome.data;
  if (number && (outcome.status === 404 || outcome.status === 400)) return [];
  if (outcome.status === 401) setSessionUser(undefined);
  throw new Error(`The account API answered ${outcome.status}.`);
}

async function fetchRecords(kind: Tracked, number?: string): Promise<TrackedRecord[]> {
  const query = { id: number || undefined };
  return kind === 'samples'
    ? fromSamples(listIn(await callAccount('GET /Account/Sample', { query }), number))
    : fromOrders(listIn(await callAccount('GET /Account/Order', { query }), number));
}

recordChanges.subscribe(() => {
  void mutate((key) => Array.isArray(key) && key[0] === recordChanges.get());
});

export interface RecordsProps {
  kind: Tracked;
  locale: Locale;
  /** A block's sample gives its records, in place of a customer's. */
  sample?: TrackedRecord[];
}

interface Props extends RecordsProps {
  /** Asks for the one record that has this number. */
  number?: string;
  children: (records: TrackedRecord[]) => ReactNode;
}

function Loaded({ kind, number, locale, userId, children }: Props & { userId: string }): ReactNode {
  const { data, error, isValidating } = useSWR<TrackedRecord[], Error>(
    [kind, userId, number],
    () => fetchRecords(kind, number),
    { shouldRetryOnError: false },
  );
  if (error && !isValidating) {
    return <LoadFailure locale={locale} onRetry={() => refreshRecords(kind)} />;
  }
  return data ? children(data) : <Waiting locale={locale} />;
}

/** Loads a customer's records, and shows every state but the records themselves. */
export function CustomerRecords(props: Props): ReactNode {
  if (props.sample) return props.children(props.sample);
  return (
    <CustomerOnly locale={props.locale}>
      {({ Id }) => <Loaded {...props} userId={Id} />}
    </CustomerOnly>
  );
}
