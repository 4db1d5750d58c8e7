import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import useSWR from 'swr';
import { Editor } from './composer/editor';
import { useStudio } from './context';
import { keyOf, type Ref } from './data/entities';
import { LoadFailure, Loading, NotFound } from './frame/states';
import { useJumps } from './navigation';
import { useStoreValue } from './store/hooks';

export function EditScreen({ target: { kind, id } }: { target: Ref }): ReactNode {
  const { store } = useStudio();
  const root = useMemo(() => ({ kind, id }), [id, kind]);
  const isLoaded = useStoreValue(() => store.get(root) !== undefined);
  const jumps = useJumps();
  const isMissing = useStoreValue(() => store.isMissing(root));
  const { error, mutate } = useSWR<unknown, Error>(!isLoaded && ['open', kind, id], () =>
    store.load([root]),
  );
  // Undo must not reach into an entry that is no longer on the screen.
  useLayoutEffect(() => store.history.clear(), [root, store]);

  if (isLoaded) return <Editor key={`${keyOf(root)} ${jumps}`} root={root} />;
  if (isMissing) return <NotFound />;
  return error ? <LoadFailure retry={() => void mutate()} /> : <Loading />;
}
