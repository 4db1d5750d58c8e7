import { editTags, isImage, type Asset, type EditTags } from 'monomer/blocks';
import type { Teasable } from '../../features/cards/teaser';
import { summariseCard } from '../../features/media/card-summary';
import type { Embed } from '../../features/video/embed';
import type { BadLink } from '../../features/video/link-warning';

/** A photo or a video of a gallery. */
export interface Exhibit {
  title: string;
  image?: Asset;
  embed?: Embed;
  /** Of twelve. */
  columns: number;
  edit?: EditTags;
  badLink?: BadLink;
}

const standardColumns = 4;

/** A card gives its video, or else each of its pictures. */
export function exhibitsOf(card: Teasable): Exhibit[] {
  const { title, image, embed, badLink, edit } = summariseCard(card, 'Video');
  const own = card.__typename === 'Card' ? card : undefined;
  const columns = Math.max(1, Math.min(12, own?.gallerySpaces ?? standardColumns));
  const exhibit = { title, columns, badLink, edit: own ? editTags(own, 'images') : edit?.image };
  if (embed ?? badLink) return [{ ...exhibit, image, embed }];
  const images = own?.images.length ? own.images : [image ?? []].flat();
  return images.filter(isImage).map((each) => ({ ...exhibit, image: each }));
}
