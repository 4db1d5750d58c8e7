import { accountCaller, type Outcome } from '../../shared/accounts/caller';
import type { formOperations } from '../../shared/forms/operations';
import { useStudio } from '../context';
import { useTexts } from '../language';
import { inboxTexts } from './texts';

const call = accountCaller<typeof formOperations>();

type Request<Data> = (caller: typeof call) => Promise<Outcome<Data>>;

/** Makes a request, again once an ended session is renewed. It gives `null` for what is gone. */
export function useInbox(): <Data>(request: Request<Data>) => Promise<Data | null> {
  const { signInAgain } = useStudio();
  const { failed } = useTexts(inboxTexts);
  return async (request) => {
    let outcome = await request(call);
    if (!outcome.ok && outcome.status === 401) {
      await signInAgain();
      outcome = await request(call);
    }
    if (outcome.ok) return outcome.data;
    if (outcome.status === 404) return null;
    throw new Error(failed);
  };
}
