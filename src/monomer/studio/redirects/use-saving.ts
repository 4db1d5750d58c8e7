import { useSWRConfig } from 'swr';
import { useStudio } from '../context';
import { useUndoToast } from '../frame/undo-toast';
import { navigate, studioPaths } from '../navigation';
import { saveRedirects, type RedirectChange } from './save-redirects';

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
  return async (changes, { title, done }) => {
    const { proposal, undo } = await saveRedirects(changes, title, studio).finally(refresh);
    if (proposal) navigate(studioPaths.release(proposal));
    else tell(done, () => undo().finally(refresh));
  };
}
