const idPattern = /^[\w-]{11}$/;
const hostPattern = /^(?:(?:www|m|music)\.)?youtube(?:-nocookie)?\.com$/;
const pathPattern = /^\/(?:embed|shorts|live|v)\/([^/]+)\/?$/;

/** Has the shape of an id, but marks a playlist or a channel's stream. */
const reservedWords = new Set(['videoseries', 'live_stream']);

function candidateIn(link: string): string | undefined {
  const address = /^https?:\/\//i.test(link) ? link : `https://${link.replace(/^\/\//, '')}`;
  if (!URL.canParse(address)) return undefined;
  const { hostname, pathname, searchParams } = new URL(address);
  if (hostname === 'youtu.be') return pathname.split('/')[1];
  if (!hostPattern.test(hostname)) return undefined;
  if (pathname === '/watch') return searchParams.get('v') ?? undefined;
  return pathPattern.exec(pathname)?.[1];
}

/** The video that a YouTube link or a bare id names, or nothing if it names none. */
export function youTubeId(typed: string | undefined): string | undefined {
  const link = typed?.trim() ?? '';
  const id = idPattern.test(link) ? link : candidateIn(link);
  return id && idPattern.test(id) && !reservedWords.has(id) ? id : undefined;
}

export function watchUrl(id: string): string {
  return `https://www.youtube.com/watch?v=${id}`;
}

/** It plays at once, since it is only loaded after a click. */
export function embedUrl(id: string): string {
  return `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&rel=0`;
}
