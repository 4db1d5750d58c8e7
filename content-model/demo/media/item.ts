import { BackLink, cardBlock, mediaItem, type DemoEntry } from '../writing';
import {
  describedPage,
  folders,
  inDays,
  scene,
  slugUnder,
  type Scene,
  type Titled,
} from './common';

const kinds = {
  Video: { folder: folders.videos, variant: 'Video detail card' },
  Podcast: { folder: folders.podcasts, variant: 'Podcast detail card' },
  Webinar: { folder: folders.webinars, variant: 'Webinar detail card' },
  Event: { folder: folders.events, variant: 'Event detail card' },
} as const;

export type ItemSpec = Parameters<typeof mediaItem>[1] & Titled & { days: number; scene: Scene };

export interface Item {
  entry: DemoEntry<'mediaItem'>;
  page: DemoEntry<'page'>;
}

/** A media item and its own page. `days` counts from the day of seeding. */
export function item(mediaType: keyof typeof kinds, key: string, spec: ItemSpec): Item {
  const { days, scene: name, ...fields } = spec;
  const { folder, variant } = kinds[mediaType];
  const id = `${mediaType.toLowerCase()}-${key}`;
  const entry = mediaItem(id, {
    ...fields,
    mediaType,
    date: inDays(days),
    thumbnail: scene(name),
    page: new BackLink((): DemoEntry<'page'> => page),
  });
  const detail = cardBlock(`${id}-detail`, { variant, cards: [entry] });
  const page = describedPage(`${id}-page`, slugUnder(folder, spec.title), spec, [detail]);
  return { entry, page };
}
