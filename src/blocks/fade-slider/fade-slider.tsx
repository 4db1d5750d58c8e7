import { useState, type ReactNode } from 'react';
import { Arrows, Bullets } from '../../features/slideshow/controls';
import { CrossFade } from '../../features/slideshow/cross-fade';
import type { Locale } from '../../messages';

/** Buttons that each show one slide, under an optional heading. */
export interface StopGroup {
  heading?: ReactNode;
  stops: { slide: number; label: ReactNode }[];
}

interface Props {
  slides: ReactNode[];
  locale: Locale;
  /** Names the slides. With no groups there are bullets instead. */
  groups?: StopGroup[];
  /** The layout is the view's, so that it stands before this island's code has loaded. */
  classes: { root?: string; stops?: string; controls?: string };
}

export default function FadeSlider({ slides, locale, groups, classes }: Props): ReactNode {
  const [chosen, setChosen] = useState(0);
  // In a preview, the editor can remove the slide that is showing.
  const current = Math.min(chosen, slides.length - 1);
  const position = { current, total: slides.length, locale, onSelect: setChosen };
  return (
    <div className={classes.root}>
      {groups && (
        <div className={classes.stops}>
          {groups.map(({ heading, stops }, index) => (
            <div key={index}>
              {heading}
              <ul>
                {stops.map(({ slide, label }) => (
                  <li key={slide}>
                    <button
                      type="button"
                      aria-current={slide === current}
                      onClick={() => setChosen(slide)}
                    >
                      {label}
                    </button>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      )}
      <CrossFade slides={slides} current={current} locale={locale} />
      {slides.length > 1 && (
        <div className={classes.controls}>
          {!groups && <Bullets {...position} />}
          <Arrows {...position} />
        </div>
      )}
    </div>
  );
}
