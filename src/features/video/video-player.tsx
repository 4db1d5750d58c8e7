import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmbedFrame } from './embed-frame';
import styles from './video-player.module.css';
import { watchUrl } from './youtube';

interface Props {
  id: string;
  title: string;
  playLabel: string;
  watchLabel: string;
  /** The poster. */
  children: ReactNode;
}

/** The player replaces the button that had the focus. */
function takeFocus(frame: HTMLIFrameElement | null): void {
  frame?.focus();
}

export default function VideoPlayer(props: Props): ReactNode {
  const { id, title, playLabel, watchLabel, children } = props;
  const [isPlaying, setIsPlaying] = useState(false);
  return (
    <div data-tone="ink" className={styles.player}>
      {isPlaying ? (
        <EmbedFrame
          ref={takeFocus}
          embed={{ provider: 'YouTube', id }}
          title={title}
          className={styles.frame}
        />
      ) : (
        <>
          {children}
          <button
            type="button"
            aria-label={playLabel}
            className={styles.play}
            onClick={() => setIsPlaying(true)}
          >
            <Play />
          </button>
          <a href={watchUrl(id)} target="_blank" rel="noopener noreferrer" className={styles.watch}>
            {watchLabel}
          </a>
        </>
      )}
    </div>
  );
}
