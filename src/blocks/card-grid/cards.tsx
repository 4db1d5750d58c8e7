import type { ReactNode } from 'react';
import {
  TeaserCopy,
  TeaserIcon,
  TeaserPicture,
  type TeaserProps,
} from '../../features/cards/teaser-parts';
import styles from './card-grid.module.css';

export interface GridCardProps extends TeaserProps {
  index: number;
}

const thumbnailSizes = '(min-width: 600px) 14rem, 30vw';
const columnSizes = '(min-width: 900px) 33vw, 85vw';

export function RowCard(props: GridCardProps): ReactNode {
  return (
    <>
      <TeaserPicture teaser={props.teaser} sizes={thumbnailSizes} className={styles.thumbnail} />
      <TeaserCopy {...props} />
    </>
  );
}

export function RevealCard(props: GridCardProps): ReactNode {
  return (
    <>
      <TeaserPicture teaser={props.teaser} sizes={columnSizes} className={styles.backdrop} behind />
      <TeaserIcon icon={props.teaser.icon} />
      <TeaserCopy {...props} look="subtitle" />
    </>
  );
}

export function FeatureCard(props: GridCardProps): ReactNode {
  return (
    <>
      <TeaserPicture teaser={props.teaser} sizes={columnSizes} className={styles.portrait} />
      <TeaserCopy {...props} />
    </>
  );
}

/** The first article leads, and the others stand beside it as rows. */
export function ArticleCard(props: GridCardProps): ReactNode {
  if (props.index > 0) return <RowCard {...props} />;
  return (
    <>
      <TeaserPicture
        teaser={props.teaser}
        sizes="(min-width: 900px) 50vw, 100vw"
        className={styles.landscape}
      />
      <TeaserCopy {...props} look="subtitle" />
    </>
  );
}

export function NumberedCard(props: GridCardProps): ReactNode {
  const { teaser, index } = props;
  return (
    <>
      <div className={styles.number}>
        <span aria-hidden>{String(index + 1).padStart(2, '0')}</span>
        <TeaserIcon icon={teaser.icon ?? teaser.image} />
      </div>
      <TeaserCopy {...props} />
    </>
  );
}
