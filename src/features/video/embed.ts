import { spotifyEpisodeId } from './spotify';
import { youTubeId } from './youtube';

export type Provider = 'YouTube' | 'Spotify';

/** A video or an episode that a provider's player can show. */
export interface Embed {
  provider: Provider;
  id: string;
}

export function embedOf(provider: Provider, link: string | undefined): Embed | undefined {
  const id = provider === 'Spotify' ? spotifyEpisodeId(link) : youTubeId(link);
  return id ? { provider, id } : undefined;
}
