import { editTags } from 'monomer/blocks';
import { classNames } from 'monomer/ui';
import type { ReactNode } from 'react';
import { badLinkOf } from '../../features/video/link-warning';
import { VideoEmbed } from '../../features/video/video-embed';
import { youTubeId } from '../../features/video/youtube';
import styles from './media-layouts.module.css';
import { Body, Frame, Heading, Pictures, Stack } from './parts';
import type { Passage, PassageProps } from './passages';

const standardVideo = { width: 488, height: 368 };

/** Where the editor chose no side, the pictures take turns. */
function sideClass({ entry, index }: Passage, first: 'left' | 'right'): string | false | undefined {
  const other = first === 'left' ? 'right' : 'left';
  const side = entry.imagePosition ?? (index % 2 === 0 ? first : other);
  return side === 'right' && styles.right;
}

interface BesideProps extends PassageProps {
  /** The side of the first passage's picture or video. */
  side: 'left' | 'right';
  className?: string;
  media: ReactNode;
  newTab?: boolean;
}

function Beside({ passage, side, className, media, newTab }: BesideProps): ReactNode {
  return (
    <Frame
      passage={passage}
      className={classNames(styles.beside, className, sideClass(passage, side))}
    >
      <Stack className={styles.media}>{media}</Stack>
      <Stack className={styles.copy}>
        <Heading passage={passage} />
        <Body passage={passage} newTab={newTab} />
      </Stack>
    </Frame>
  );
}

export function SquarePicture({ passage }: PassageProps): ReactNode {
  const media = <Pictures passage={passage} />;
  return <Beside passage={passage} side="right" className={styles.square} media={media} />;
}

/** The picture runs to the edge of the window. */
export function BleedingPicture({ passage }: PassageProps): ReactNode {
  const media = <Pictures passage={passage} />;
  return <Beside passage={passage} side="left" className={styles.bleeding} media={media} />;
}

/** A tall picture, with room beside it for a list of files. */
export function Charter({ passage }: PassageProps): ReactNode {
  const media = <Pictures passage={passage} />;
  return <Beside passage={passage} side="left" className={styles.charter} media={media} />;
}

/** A dark panel that points to somewhere else, in a new tab. */
export function Referral({ passage }: PassageProps): ReactNode {
  const media = <Pictures passage={passage} />;
  return (
    <div data-tone="ink" className={styles.panel}>
      <Beside passage={passage} side="right" className={styles.referral} media={media} newTab />
    </div>
  );
}

/** One of two staggered columns, with its picture on top. */
export function Commitment({ passage }: PassageProps): ReactNode {
  return (
    <Frame
      passage={passage}
      className={classNames(styles.commitment, passage.index % 2 === 1 && styles.lowered)}
    >
      <Pictures passage={passage} />
      <Heading passage={passage} look="subtitle" />
      <Body passage={passage} />
    </Frame>
  );
}

/** The passage's video. With no link that names one, its pictures, if it has any. */
function Video({ passage }: PassageProps): ReactNode {
  const { entry, locale } = passage;
  const badLink = badLinkOf('YouTube', entry.videoUrl, editTags(entry, 'videoUrl'));
  if (!youTubeId(entry.videoUrl) && !badLink) {
    return entry.images.length > 0 && <Pictures passage={passage} />;
  }
  return (
    <VideoEmbed
      url={entry.videoUrl}
      title={entry.title}
      poster={entry.images[0]}
      locale={locale}
      width={entry.videoWidth ?? standardVideo.width}
      height={entry.videoHeight ?? standardVideo.height}
      edit={editTags(entry, 'videoUrl')}
    />
  );
}

export function VideoBeside({ passage }: PassageProps): ReactNode {
  const media = <Video passage={passage} />;
  return <Beside passage={passage} side="right" className={styles.video} media={media} />;
}

export function VideoStory({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.story}>
      <Heading passage={passage} />
      <Video passage={passage} />
      <Stack>
        <Body passage={passage} look="lead" />
      </Stack>
    </Frame>
  );
}
