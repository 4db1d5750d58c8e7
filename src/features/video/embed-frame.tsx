import type { ComponentProps, ReactNode } from 'react';
import type { Embed } from './embed';
import { embedUrl } from './youtube';

type Props = ComponentProps<'iframe'> & { embed: Embed; title: string };

/** The provider's player. Render it only after a click, since it tells the provider of the visit. */
export function EmbedFrame({ embed: { provider, id }, ...frame }: Props): ReactNode {
  return (
    <iframe
      src={provider === 'Spotify' ? `https://open.spotify.com/embed/episode/${id}` : embedUrl(id)}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      // YouTube refuses to play for a page that sends no referrer.
      referrerPolicy="strict-origin-when-cross-origin"
      {...frame}
    />
  );
}
