import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { Overlay } from '../controls/overlay';
import type { Embed } from '../video/embed';
import { EmbedFrame } from '../video/embed-frame';
import styles from './player.module.css';

export interface PlayerProps {
  title: string;
  locale: Locale;
  onClose: () => void;
}

interface Props extends PlayerProps {
  embed: Embed | undefined;
  /** Stands in while there is nothing to play. */
  children?: ReactNode;
}

export default function Player({ embed, children, ...dialog }: Props): ReactNode {
  const isEpisode = embed?.provider === 'Spotify';
  return (
    <Overlay open shape={isEpisode ? 'box' : 'wide'} tone="ink" {...dialog}>
      <div className={isEpisode ? styles.episode : styles.video}>
        {embed ? <EmbedFrame embed={embed} title={dialog.title} /> : children}
      </div>
    </Overlay>
  );
}
