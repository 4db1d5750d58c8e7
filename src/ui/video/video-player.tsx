import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './video-player.module.css';
import { embedUrl, watchUrl } from './youtube';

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
        <iframe
          ref={takeFocus}
          src={embedUrl(id)}
          title={title}
          allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
          // YouTube refuses to play for a page that sends no referrer.
          referrerPolicy="strict-origin-when-cross-origin"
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
