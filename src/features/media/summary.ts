import { editTags, type Asset, type EditTags } from 'monomer/blocks';
import { truncate } from 'monomer/shared';
import type { MediaItemEntry, TextMediaEntry } from '../../../codegen/generated/model';
import { calendarDay } from '../format';
import { embedOf, type Embed, type Provider } from '../video/embed';
import { badLinkOf, type BadLink } from '../video/link-warning';

export const mediaTypes = ['News', 'Release', 'Webinar', 'Video', 'Podcast', 'Event'] as const;
export type MediaType = (typeof mediaTypes)[number];

export type MediaEntry = MediaItemEntry | TextMediaEntry;

export interface MediaLabel {
  key: string;
  name: string;
}

export interface EventFacts {
  /** Congress, Meeting or Fairs. */
  category?: string;
  place?: string;
  modality?: string;
  /** How many boxes it fills among past events. */
  boxes?: number;
  registrationOpens?: string;
  registrationCloses?: string;
  subscribeLabel?: string;
  subscribeLink?: string;
}

/** What a card shows of a news item, release, webinar, video, podcast or event. It is plain JSON. */
export interface MediaSummary {
  id: string;
  type: MediaType;
  title: string;
  /** Plain text, cut to the length of a card. */
  description?: string;
  /** yyyy-mm-dd. */
  day?: string;
  labels: MediaLabel[];
  image?: Asset;
  /** Its own page. */
  href?: string;
  externalLink?: string;
  linkLabel?: string;
  /** A webinar has none: its address is asked for with a session. */
  embed?: Embed;
  duration?: string;
  author?: string;
  authorRole?: string;
  event?: EventFacts;
  /** It is a card that stands for no media entry, so it cannot be a favourite. */
  isStandalone?: boolean;
  /** In previews only. */
  edit?: Partial<Record<'title' | 'description' | 'day' | 'image', EditTags>>;
  badLink?: BadLink;
}

export const descriptionLength = 240;

function typeNamed(name: string | undefined, standard: MediaType): MediaType {
  return mediaTypes.find((type) => type.toLowerCase() === name?.trim().toLowerCase()) ?? standard;
}

export function providerOf(type: MediaType): Provider {
  return type === 'Podcast' ? 'Spotify' : 'YouTube';
}

function common(entry: MediaEntry): Omit<MediaSummary, 'type'> {
  const description = entry.description?.text;
  return {
    id: entry.sys.id,
    title: entry.title ?? '',
    description: description && truncate(description, descriptionLength),
    day: calendarDay(entry.date),
    labels: entry.labels.flatMap(({ sys, key, name }) =>
      name ? { key: key ?? sys.id, name } : [],
    ),
    image: entry.thumbnail,
    href: entry.page?.sys.href,
    linkLabel: entry.buttonText,
    ...(entry.sys.editLocale && {
      edit: {
        title: editTags(entry, 'title'),
        description: editTags(entry, 'description'),
        day: editTags(entry, 'date'),
        image: editTags(entry, 'thumbnail'),
      },
    }),
  };
}

function eventFacts(entry: MediaItemEntry): EventFacts {
  return {
    category: entry.eventCategory,
    place: entry.eventLocale,
    modality: entry.modality,
    boxes: entry.eventBoxes,
    registrationOpens: calendarDay(entry.registration),
    registrationCloses: calendarDay(entry.finalRegistration),
    subscribeLabel: entry.subscribeButtonText,
    subscribeLink: entry.subscribeButtonLink,
  };
}

export function summariseMedia(entry: MediaEntry): MediaSummary {
  if (entry.__typename === 'TextMedia') {
    const type = typeNamed(entry.variant, 'News');
    const image = entry.thumbnail ?? entry.bannerImage;
    return { ...common(entry), type, image, author: entry.author };
  }
  const type = typeNamed(entry.mediaType, 'Video');
  const link = type === 'Webinar' ? undefined : entry.url;
  return {
    ...common(entry),
    type,
    externalLink: entry.externalLink,
    embed: embedOf(providerOf(type), link),
    badLink: badLinkOf(providerOf(type), link, editTags(entry, 'url')),
    duration: entry.videoLength,
    author: entry.authorName,
    authorRole: entry.authorPosition,
    event: type === 'Event' ? eventFacts(entry) : undefined,
  };
}

/** Whether a list shows it: it must have a title, and lead somewhere or be an event. */
export function isListed(item: MediaSummary, webinarsWithVideo: readonly string[]): boolean {
  if (!item.title) return false;
  if (item.type === 'News' || item.type === 'Release') return item.href !== undefined;
  if (item.type === 'Webinar') return webinarsWithVideo.includes(item.id);
  return item.type === 'Event' || item.embed !== undefined;
}
