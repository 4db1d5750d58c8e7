import { Picture } from 'monomer/ui';
import { useEffect, type ReactNode } from 'react';
import { Overlay } from '../../features/controls/overlay';
import { Arrows } from '../../features/slideshow/controls';
import { EmbedFrame } from '../../features/video/embed-frame';
import type { Locale } from '../../messages';
import type { Exhibit } from './exhibits';
import { messages } from './messages';
import styles from './viewer.module.css';

interface Props {
  exhibits: Exhibit[];
  current: number;
  locale: Locale;
  /** Nothing closes it. */
  onSelect: (index: number | undefined) => void;
}

const keySteps: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Viewer({ exhibits, current, locale, onSelect }: Props): ReactNode {
  // On the window, so that the keys work wherever the focus is.
  useEffect(() => {
    function step({ key, altKey }: KeyboardEvent): void {
      const next = current + (keySteps[key] ?? 0);
      if (!altKey && exhibits[next]) onSelect(next);
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  }, [current, exhibits, onSelect]);

  const exhibit = exhibits[current];
  if (!exhibit) return null;
  const texts = messages[locale];
  const title = exhibit.title || (exhibit.embed ? texts.video : texts.photo);
  const footer = (
    <>
      <p role="status">{texts.position(current + 1, exhibits.length)}</p>
      <Arrows current={current} total={exhibits.length} locale={locale} onSelect={onSelect} />
    </>
  );
  return (
    <Overlay
      open
      onClose={() => onSelect(undefined)}
      title={title}
      locale={locale}
      tone="ink"
      footer={footer}
      className={styles.viewer}
    >
      <div key={current} className={styles.stage}>
        {exhibit.embed ? (
          <EmbedFrame embed={exhibit.embed} title={title} />
        ) : (
          <Picture image={exhibit.image} title={title} sizes="100vw" eager fill />
        )}
      </div>
    </Overlay>
  );
}
