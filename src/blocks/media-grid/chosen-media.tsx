import { Section, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import GrowingList from '../../features/cards/growing-list.island';
import { itemTitleTag } from '../../features/cards/teaser-parts';
import { summariseCard } from '../../features/media/card-summary';
import { MediaCard, type MediaLayout } from '../../features/media/media-card';
import { isListed, type MediaType } from '../../features/media/summary';
import type { BlockProps } from '../kit';
import { arrangementOf } from './arrangement';
import { narrowSize } from './shapes';

interface Options {
  /** What a card is taken for, unless it stands for a media entry. */
  type: MediaType;
  layout: MediaLayout;
  tone?: Tone;
  /** From 1200 px. */
  size?: number;
}

/** Media that an editor chose. `data` names the webinars that have a video. */
export function ChosenMedia(
  props: BlockProps<'cardContainer', CardContainerField, Options, string[]>,
): ReactNode {
  const { entry, locale, lead, options, data } = props;
  const { type, layout, tone, size = narrowSize } = options;
  const cards = entry.cards
    .map((card) => summariseCard(card, type))
    .filter((item) => item.badLink ?? isListed(item, data))
    .map((item, index) => (
      <MediaCard
        key={index}
        item={item}
        locale={locale}
        layout={layout}
        heading={itemTitleTag(lead)}
      />
    ));
  if (cards.length === 0) return null;

  const narrow = { start: narrowSize, step: narrowSize };
  return (
    <Section tone={tone}>
      <CardsHeader {...props} />
      {cards.length > narrowSize ? (
        <GrowingList
          items={cards}
          growth={{ narrow, medium: narrow, wide: { start: size, step: size } }}
          locale={locale}
          className={arrangementOf(layout)}
        />
      ) : (
        <ul className={arrangementOf(layout)}>
          {cards.map((card) => (
            <li key={card.key}>{card}</li>
          ))}
        </ul>
      )}
    </Section>
  );
}
