import type { Release } from '../../shared/releases';
import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { studioWithin } from '../releases/data';

/** Where translations are written. */
export interface Destination {
  studio: Studio;
  /** With none, they go to the drafts. */
  release?: Release;
  /** The release that was asked for has been published or deleted. */
  isClosed: boolean;
}

async function openRelease({ api, can }: Studio, id?: string): Promise<Release | undefined> {
  if (!id || !can.releases) return undefined;
  const release = await api<Release>(`/releases/${id}`).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  return release?.sys.status === 'active' ? release : undefined;
}

/** A release's file goes back into that release, and any other to where the editor works. */
export async function destinationOf(studio: Studio, asked?: string): Promise<Destination> {
  const own = await openRelease(studio, asked);
  const release = own ?? (await openRelease(studio, studio.release));
  const isElsewhere = release && release.sys.id !== studio.release;
  return {
    studio: isElsewhere ? studioWithin(studio, release.sys.id) : studio,
    release,
    isClosed: Boolean(asked) && !own,
  };
}

/** An import is undone where it was written, wherever the editor works by then. */
export function studioAt(studio: Studio, release: string | undefined): Studio {
  if (release === studio.release) return studio;
  if (release) return studioWithin(studio, release);
  // The open store sees through a release, and must not take in the drafts outside it.
  const { store } = studioWithin(studio, studio.release ?? '');
  return { ...studio, store, api: studio.outside ?? studio.api, release };
}
