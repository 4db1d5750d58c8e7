const idPattern = /^[A-Za-z\d]{22}$/;
const pathPattern = /^(?:\/intl-[a-z-]+)?(?:\/embed(?:-podcast)?)?\/episode\/([^/]+)\/?$/i;

function candidateIn(link: string): string | undefined {
  if (link.startsWith('spotify:episode:')) return link.slice('spotify:episode:'.length);
  const address = /^https?:\/\//i.test(link) ? link : `https://${link.replace(/^\/\//, '')}`;
  if (!URL.canParse(address)) return undefined;
  const { hostname, pathname } = new URL(address);
  return hostname === 'open.spotify.com' ? pathPattern.exec(pathname)?.[1] : undefined;
}

/** The episode that a Spotify link or a bare id names, or nothing if it names none. */
export function spotifyEpisodeId(typed: string | undefined): string | undefined {
  const link = typed?.trim() ?? '';
  const id = idPattern.test(link) ? link : candidateIn(link);
  return id && idPattern.test(id) ? id : undefined;
}
