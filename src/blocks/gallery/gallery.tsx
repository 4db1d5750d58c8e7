import { editTags } from 'monomer/blocks';
import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import { embedOf } from '../../features/video/embed';
import { badLinkOf } from '../../features/video/link-warning';
import type { BlockProps } from '../kit';
import { exhibitsOf } from './exhibits';
import type { TileLayout } from './tiles';
import Tiles from './tiles.island';

const mosaicTiles = 4;
const heroPictures = 2;

export function Gallery(
  props: BlockProps<'cardContainer', CardContainerField, TileLayout>,
): ReactNode {
  const { entry, locale, options: layout } = props;
  const exhibits = entry.cards
    .flatMap(exhibitsOf)
    .slice(0, layout === 'mosaic' ? mosaicTiles : undefined);
  if (exhibits.length === 0) return null;
  return (
    <Section>
      <CardsHeader {...props} />
      <Tiles exhibits={exhibits} layout={layout} locale={locale} />
    </Section>
  );
}

/** The block's video, with the first picture as its poster, and two more pictures beside it. */
export function VideoHero(
  props: BlockProps<'cardContainer', CardContainerField | 'videoUrl'>,
): ReactNode {
  const { entry, locale, lead } = props;
  const [poster, ...others] = entry.cards.flatMap(exhibitsOf);
  const embed = embedOf('YouTube', entry.videoUrl);
  const badLink = badLinkOf('YouTube', entry.videoUrl, editTags(entry, 'videoUrl'));
  const video = (embed ?? badLink) && {
    columns: 12,
    ...poster,
    title: entry.title ?? '',
    embed,
    badLink,
  };
  const exhibits = [video ?? poster ?? [], others.slice(0, heroPictures)].flat();
  if (exhibits.length === 0 && !entry.title) return null;
  return (
    <Section tone="ink">
      <CardsHeader {...props} />
      {exhibits.length > 0 && (
        <Tiles exhibits={exhibits} layout="hero" locale={locale} eager={lead} />
      )}
    </Section>
  );
}
