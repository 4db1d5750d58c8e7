import { useEffect, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { StudioVariant } from '../engine/blocks/studio-variants';
import type { Editor } from '../shared/releases';
import { StudioContext, type Studio } from './context';
import { createApi, proxyPath } from './data/api';
import { capabilitiesOf } from './data/capabilities';
import { loadSpace } from './data/space';
import type { SentManifest } from './manifest';
import { Store } from './store/store';
import { UnsavedWork } from './store/unsaved-work';

interface Props {
  manifest: SentManifest;
  user: Editor;
  /** Hears of every request that is refused because the session has ended, until a new one begins. */
  onSignedOut: () => Promise<void>;
  /** Shown until the content model has loaded; with `retry`, because that failed. */
  fallback: (retry?: () => void) => ReactNode;
  children: ReactNode;
}

/** Fetching this SWR key again would replace the store. */
export function isWorkspaceKey(key: unknown): boolean {
  return Array.isArray(key) && key[0] === 'studio';
}

async function openStudio({ manifest, user, onSignedOut }: Props): Promise<Studio> {
  const send: typeof fetch = async (...request) => {
    const response = await fetch(...request);
    if (response.status === 401) void onSignedOut();
    return response;
  };
  const api = createApi(proxyPath, send);
  const variants =
    manifest.variants ?? (await createApi('/api/studio', send)<StudioVariant[]>('/variants'));
  const [space, can] = await Promise.all([
    loadSpace(api, { ...manifest, variants }),
    capabilitiesOf(api),
  ]);
  const store = new Store({
    api,
    unsaved: new UnsavedWork(localStorage, `${manifest.spaceKey} ${user.id}`),
  });
  await store.resumeUnsaved();
  return { api, space, store, user, can, signInAgain: onSignedOut };
}

/** Gives its children the content model and the store. */
export function Workspace(props: Props): ReactNode {
  const { user, fallback, children } = props;
  const {
    data: studio,
    error,
    mutate,
  } = useSWRImmutable<Studio, Error>(['studio', user.id], () => openStudio(props));
  const store = studio?.store;

  useEffect(() => {
    if (!store) return;
    const listening = new AbortController();
    const warnOfUnsaved = (event: Event): void => {
      if (store.saveState() !== 'saved') event.preventDefault();
    };
    addEventListener('online', () => void store.saveAll(), listening);
    addEventListener('beforeunload', warnOfUnsaved, listening);
    return () => listening.abort();
  }, [store]);

  if (!studio) return fallback(error && (() => void mutate()));
  return <StudioContext value={studio}>{children}</StudioContext>;
}
