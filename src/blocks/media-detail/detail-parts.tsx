import { classNames, lookClass, Picture, Prose, Text } from 'monomer/ui';
import type { ReactNode } from 'react';
import { TrackPlay } from '../../features/analytics/tracking.island';
import { toTeaser, type Teasable } from '../../features/cards/teaser';
import { mediaBehind } from '../../features/media/card-summary';
import type { MediaSummary } from '../../features/media/summary';
import { LinkWarning } from '../../features/video/link-warning';
import { VideoEmbed } from '../../features/video/video-embed';
import type { Locale } from '../../messages';
import styles from './media-detail.module.css';

export interface DetailData {
  origin: string;
  today: string;
  /** The ids of those that have a video. */
  webinars: string[];
}

export interface DetailProps extends DetailData {
  card: Teasable;
  item: MediaSummary;
  locale: Locale;
  heading: 'h1' | 'h2';
}

/** The title, and the description in full. */
export function Words({ card, item, locale, heading: Heading }: DetailProps): ReactNode {
  const { described } = toTeaser(card);
  return (
    <>
      <Heading className={lookClass('title')} {...item.edit?.title}>
        {item.title}
      </Heading>
      {described && <Prose of={described} field="description" look="lead" />}
      <LinkWarning of={item.badLink} locale={locale} />
    </>
  );
}

export function Cover({
  item,
  heading,
  className,
}: DetailProps & { className?: string }): ReactNode {
  return (
    <div className={classNames(styles.frame, className)}>
      <Picture
        image={item.image}
        sizes="(min-width: 900px) 50vw, 100vw"
        eager={heading === 'h1'}
        edit={item.edit?.image}
        fill
      />
    </div>
  );
}

/** The video in place, or the picture of an item that has none. */
export function Screen(props: DetailProps): ReactNode {
  const { item, locale } = props;
  if (item.embed?.provider !== 'YouTube') return <Cover {...props} />;
  return (
    <TrackPlay id={item.id} title={item.title}>
      <VideoEmbed
        url={item.embed.id}
        title={item.title}
        poster={item.image}
        locale={locale}
        width={1312}
        height={738}
      />
    </TrackPlay>
  );
}

export function Highlight({ card }: DetailProps): ReactNode {
  const media = mediaBehind(card);
  if (media?.__typename !== 'MediaItem') return null;
  if (!media.highlightedTitle && !media.highlightedDescription) return null;
  return (
    <div data-tone="mist" className={styles.panel}>
      <Text of={media} field="highlightedTitle" look="heading" />
      <Prose of={media} field="highlightedDescription" />
    </div>
  );
}

export function Speaker({ item: { author, authorRole } }: DetailProps): ReactNode {
  if (!author) return null;
  return (
    <p>
      <strong>{author}</strong>
      {authorRole && `, ${authorRole}`}
    </p>
  );
}
