import { Play } from 'lucide-react';
import { classNames, Picture } from 'monomer/ui';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { LoadMore } from '../../features/controls/pagination';
import { useFocusOnAdded } from '../../features/controls/use-focus-on-added';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { LinkWarning } from '../../features/video/link-warning';
import type { Locale } from '../../messages';
import type { Exhibit } from './exhibits';
import { messages } from './messages';
import styles from './tiles.module.css';
import { Viewer } from './viewer';

export type TileLayout = 'twelve' | 'rows' | 'mosaic' | 'hero';

interface Props {
  exhibits: Exhibit[];
  layout: TileLayout;
  locale: Locale;
  eager?: boolean;
}

function Tile(props: Props & { exhibit: Exhibit; index: number; onOpen: () => void }): ReactNode {
  const { exhibit, index, layout, locale, eager, onOpen } = props;
  const { title, image, embed, columns } = exhibit;
  const texts = messages[locale];
  const kind = `${embed ? texts.video : texts.photo} ${index + 1}`;
  const style: CSSProperties & { '--columns': number } = { '--columns': columns };
  const isLarge = layout === 'twelve' ? columns > 4 : layout !== 'rows' && index === 0;
  return (
    <li style={style}>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={title ? `${kind}: ${title}` : kind}
        onClick={onOpen}
        {...exhibit.edit}
      >
        <Picture
          image={image}
          title={title}
          sizes={isLarge ? '100vw' : '50vw'}
          eager={eager && index === 0}
          fill
        />
        {embed && <Play className={styles.play} />}
      </button>
      <LinkWarning of={exhibit.badLink} locale={locale} />
    </li>
  );
}

export default function Tiles(props: Props): ReactNode {
  const { exhibits, layout, locale } = props;
  const [viewed, view] = useState<number>();
  const [isExpanded, setIsExpanded] = useState(false);
  // The same limits are in the CSS, which collapses the gallery before scripts run.
  const limit = useMediaQuery('(min-width: 900px)') ? 12 : 6;
  const list = useRef<HTMLUListElement>(null);
  const focusAdded = useFocusOnAdded(list, isExpanded ? exhibits.length : limit);

  function expand(): void {
    focusAdded();
    setIsExpanded(true);
  }

  return (
    <>
      <ul
        ref={list}
        className={classNames(styles.tiles, styles[layout], !isExpanded && styles.collapsed)}
      >
        {exhibits.map((exhibit, index) => (
          <Tile key={index} {...props} exhibit={exhibit} index={index} onOpen={() => view(index)} />
        ))}
      </ul>
      {!isExpanded && (
        <LoadMore shown={limit} total={exhibits.length} locale={locale} onMore={expand} />
      )}
      {viewed !== undefined && (
        <Viewer exhibits={exhibits} current={viewed} locale={locale} onSelect={view} />
      )}
    </>
  );
}
