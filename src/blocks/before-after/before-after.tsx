import { editTags } from 'monomer/blocks';
import { Picture, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import type { BlockProps } from '../kit';
import Comparison from './comparison.island';

/** Compares the first two pictures of its cards, be they in one card or in two. */
export function BeforeAfter(props: BlockProps<'cardContainer', CardContainerField>): ReactNode {
  const [before, after] = props.entry.cards
    .filter((card) => card.__typename === 'Card')
    .flatMap((card) =>
      card.images.map((image) => ({
        caption: card.title,
        picture: (
          <Picture
            image={image}
            title={card.title}
            sizes="100vw"
            edit={editTags(card, 'images')}
            fill
          />
        ),
      })),
    );
  if (!before || !after) return null;
  return (
    <Section>
      <CardsHeader {...props} />
      <Comparison before={before} after={after} locale={props.locale} />
    </Section>
  );
}
