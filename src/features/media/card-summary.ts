import { editTags } from 'monomer/blocks';
import { truncate } from 'monomer/shared';
import { toTeaser, type Teasable } from '../cards/teaser';
import { buttonHref } from '../controls/entry-button';
import { calendarDay } from '../format';
import { embedOf } from '../video/embed';
import { badLinkOf } from '../video/link-warning';
import {
  descriptionLength,
  providerOf,
  summariseMedia,
  type MediaEntry,
  type MediaSummary,
  type MediaType,
} from './summary';

/** The media entry that a card is, or stands for. */
export function mediaBehind(card: Teasable): MediaEntry | undefined {
  const source = card.__typename === 'Card' ? card.sourceContent : card;
  const isMedia = source?.__typename === 'MediaItem' || source?.__typename === 'TextMedia';
  return isMedia ? source : undefined;
}

/** Anything in a list of cards, as media. One with no media entry behind it is of `standardType`. */
export function summariseCard(card: Teasable, standardType: MediaType): MediaSummary {
  const media = mediaBehind(card);
  const source = media && summariseMedia(media);
  if (source && media === card) return source;

  const own = card.__typename === 'Card' ? card : undefined;
  const { title, described, image, labels, date, href, linkLabel, author, subtitle } =
    toTeaser(card);
  const type = source?.type ?? standardType;
  const description = described?.description?.text;
  const link = own?.videoUrl && {
    embed: embedOf(providerOf(type), own.videoUrl),
    badLink: badLinkOf(providerOf(type), own.videoUrl, editTags(own, 'videoUrl')),
  };
  return {
    ...(source ?? { id: card.sys.id, type, isStandalone: true }),
    ...link,
    title: title?.value ?? '',
    description: description && truncate(description, descriptionLength),
    day: calendarDay(date?.value),
    labels: labels ? [{ key: labels.value, name: labels.value }] : [],
    image: image?.value,
    href: source ? ((own && buttonHref(own)) ?? source.href) : href,
    linkLabel: linkLabel?.value,
    duration: own?.videoLength ?? source?.duration,
    author: author?.value,
    authorRole: subtitle?.value,
    edit: {
      title: title?.edit,
      description: described && editTags(described, 'description'),
      day: date?.edit,
      image: image?.edit,
    },
  };
}
