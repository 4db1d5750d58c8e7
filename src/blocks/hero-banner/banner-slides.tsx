import { Pause, Play } from 'lucide-react';
import { Container, IconButton } from 'monomer/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useReducedMotion } from '../../features/controls/use-reduced-motion';
import { Arrows, Bullets } from '../../features/slideshow/controls';
import { CrossFade } from '../../features/slideshow/cross-fade';
import { slideMessages } from '../../features/slideshow/messages';
import type { Locale } from '../../messages';

const slideMilliseconds = 4000;

interface Props {
  slides: ReactNode[];
  locale: Locale;
  autoplay: boolean;
  controlsClassName?: string;
}

export default function BannerSlides({
  slides,
  locale,
  autoplay,
  controlsClassName,
}: Props): ReactNode {
  const [current, setCurrent] = useState(0);
  const [wantsPlay, setWantsPlay] = useState<boolean>();
  const [hasFocus, setHasFocus] = useState(false);
  const isStill = useReducedMotion();
  const isPlaying = autoplay && (wantsPlay ?? !isStill);
  const total = slides.length;

  useEffect(() => {
    // Advancing would take the focused link away from a keyboard user.
    if (!isPlaying || hasFocus) return;
    const timer = setTimeout(() => setCurrent((current + 1) % total), slideMilliseconds);
    return () => clearTimeout(timer);
  }, [current, hasFocus, isPlaying, total]);

  const controls = { current, total, locale, onSelect: setCurrent };
  const { pause, play } = slideMessages[locale];
  return (
    <>
      <div onFocus={() => setHasFocus(true)} onBlur={() => setHasFocus(false)}>
        <CrossFade slides={slides} current={current} locale={locale} silent={isPlaying} />
      </div>
      <Container className={controlsClassName}>
        <Bullets {...controls} />
        {autoplay && (
          <IconButton label={isPlaying ? pause : play} onClick={() => setWantsPlay(!isPlaying)}>
            {isPlaying ? <Pause /> : <Play />}
          </IconButton>
        )}
        <Arrows {...controls} />
      </Container>
    </>
  );
}
