import type { Asset, EditTags } from 'monomer/blocks';
import { Picture } from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import { badLinkOf, LinkWarning } from './link-warning';
import VideoPlayer from './video-player.island';
import { youTubeId } from './youtube';

const messages = defineMessages({
  'pt-BR': { video: 'Vídeo', play: 'Reproduzir', watch: 'Assistir no YouTube' },
  es: { video: 'Video', play: 'Reproducir', watch: 'Ver en YouTube' },
  en: { video: 'Video', play: 'Play', watch: 'Watch on YouTube' },
});

interface VideoEmbedProps {
  /** A YouTube link or id, as the editor typed it. */
  url: string | undefined;
  title: string | undefined;
  /** Shown until the click. YouTube's own thumbnail would tell it of every visit. */
  poster: Asset | undefined;
  locale: Locale;
  /** In pixels. In a narrower place the player shrinks and keeps its shape. */
  width: number;
  height: number;
  edit?: EditTags;
}

/** A video that loads only on click. A link that names no video shows only to editors. */
export function VideoEmbed(props: VideoEmbedProps): ReactNode {
  const { url, poster, locale, width, height, edit } = props;
  const id = youTubeId(url);
  if (!id) return <LinkWarning of={badLinkOf('YouTube', url, edit)} locale={locale} />;
  const { video, play, watch } = messages[locale];
  const title = props.title ?? video;
  return (
    <div style={{ width, maxWidth: '100%', aspectRatio: `${width} / ${height}` }} {...edit}>
      <VideoPlayer
        key={id}
        id={id}
        title={title}
        playLabel={`${play}: ${title}`}
        watchLabel={watch}
      >
        <Picture image={poster} sizes={`(min-width: ${width}px) ${width}px, 100vw`} fill />
      </VideoPlayer>
    </div>
  );
}
