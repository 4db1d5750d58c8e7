import type { ReactNode } from 'react';
import {
  TeaserCopy,
  TeaserIcon,
  TeaserPicture,
  type TeaserProps,
} from '../../features/cards/teaser-parts';
import styles from './card-carousel.module.css';

const sizes = '(min-width: 900px) 33vw, (min-width: 600px) 50vw, 85vw';

export function PictureCard(props: TeaserProps): ReactNode {
  return (
    <div className={styles.card}>
      <TeaserPicture teaser={props.teaser} sizes={sizes} />
      <TeaserCopy {...props} />
    </div>
  );
}

export function IconCard(props: TeaserProps): ReactNode {
  return (
    <div className={styles.tile}>
      <TeaserIcon icon={props.teaser.icon ?? props.teaser.image} />
      <TeaserCopy {...props} />
    </div>
  );
}

export function CategoryCard(props: TeaserProps): ReactNode {
  return (
    <div data-tone="ink" className={styles.category}>
      <TeaserPicture teaser={props.teaser} sizes={sizes} className={styles.backdrop} behind />
      <TeaserIcon icon={props.teaser.icon} />
      <TeaserCopy {...props} look="subtitle" />
    </div>
  );
}
