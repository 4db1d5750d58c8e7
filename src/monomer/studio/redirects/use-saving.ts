import { useSWRConfig } from 'swr';
import { useStudio } from '../context';
import { ApiError } from '../data/api';
import { useUndoToast } from '../frame/undo-toast';
import { useTexts } from '../language';
import { navigate, studioPaths } from '../navigation';
import { saveRedirects, type RedirectChange } from './save-redirects';
import { redirectTexts } from './texts';

export const addressesKey = 'addresses';

/** Saves, says so with an undo, and has the screen read the addresses again. */
export function useSaving(): (
  changes: readonly RedirectChange[],
  words: Record<'title' | 'done', string>,
) => Promise<void> {
  const studio = useStudio();
  const tell = useUndoToast();
  const { mutate } = useSWRConfig();
  const refresh = (): Promise<unknown> => mutate(addressesKey);
  const { changedSince } = useTexts(redirectTexts);
  function explain(error: unknown): never {
    throw error instanceof ApiError && error.status === 409 ? new Error(changedSince) : error;
  }
  return async (changes, { title, done }) => {
    const { proposal, undo } = await saveRedirects(changes, title, studio).finally(refresh);
    if (proposal) navigate(studioPaths.release(proposal));
    else tell(done, () => undo().catch(explain).finally(refresh));
  };
}
