import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { Overlay } from '../../features/controls/overlay';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { Arrows } from '../../features/slideshow/controls';
import type { Locale } from '../../messages';
import { CountrySelect } from './country-select';
import { messages } from './messages';
import type { Place } from './places';
import styles from './world-map.module.css';

interface Props {
  places: Place[];
  locale: Locale;
  /** Names the button that opens the sheet. */
  hint?: string;
}

interface ChoiceProps {
  places: Place[];
  current: number;
  onSelect: (index: number) => void;
}

/** The markers repeat the list for a pointer, so the keyboard and screen readers skip them. */
function Markers({ places, current, onSelect }: ChoiceProps): ReactNode {
  const degrees = ((places[current]?.position?.left ?? 0.5) - 0.5) * 10;
  return (
    <div
      aria-hidden
      className={styles.map}
      style={{ transform: `rotate(${degrees.toFixed(2)}deg)` }}
    >
      <img src="/artwork/world.svg" alt="" width={2000} height={1000} loading="lazy" />
      {places.map(
        ({ position, label }, index) =>
          position && (
            <span
              key={index}
              title={label}
              data-current={index === current}
              style={{ top: `${position.top * 100}%`, left: `${position.left * 100}%` }}
              onClick={() => onSelect(index)}
            />
          ),
      )}
    </div>
  );
}

function Directions({ place, locale, hint }: Omit<Props, 'places'> & { place: Place }): ReactNode {
  const texts = messages[locale];
  const [isOpen, setIsOpen] = useState(false);
  const isWide = useMediaQuery('(min-width: 768px)');
  if (isWide && isOpen) setIsOpen(false);
  if (!place.links) return null;
  const close = (): void => setIsOpen(false);
  const cancel = (
    <Button look="quiet" onClick={close}>
      {texts.cancel}
    </Button>
  );
  return (
    <>
      <div className={styles.wide}>{place.links}</div>
      <div className={styles.narrow}>
        <Button aria-haspopup="dialog" className={styles.opener} onClick={() => setIsOpen(true)}>
          {hint ?? texts.directions}
        </Button>
      </div>
      <Overlay
        open={isOpen}
        onClose={close}
        title={place.name}
        locale={locale}
        shape="bottom"
        footer={cancel}
      >
        {place.links}
      </Overlay>
    </>
  );
}

export default function WorldMap({ places, locale, hint }: Props): ReactNode {
  const [chosen, onSelect] = useState(0);
  const current = Math.min(chosen, places.length - 1);
  const place = places[current];
  if (!place) return null;
  const labels = places.map(({ label }) => label);
  const choice = { current, locale, onSelect };
  return (
    <div className={styles.world}>
      <div className={styles.narrow}>
        <CountrySelect labels={labels} {...choice} />
      </div>
      <div className={styles.wide}>
        <ul className={styles.countries}>
          {labels.map((label, index) => (
            <li key={index}>
              <button
                type="button"
                aria-current={index === current}
                onClick={() => onSelect(index)}
              >
                {label}
              </button>
            </li>
          ))}
        </ul>
        <Arrows total={places.length} {...choice} />
      </div>
      <div className={styles.scene}>
        <Markers places={places} {...choice} />
        {place.backdrop && <div className={styles.backdrop}>{place.backdrop}</div>}
        <div className={styles.unit}>
          <div aria-live="polite">{place.address}</div>
          <Directions place={place} locale={locale} hint={hint} />
        </div>
      </div>
    </div>
  );
}
