import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import { toTeaser } from '../../features/cards/teaser';
import { TermChips, type Chip } from '../../features/search/ui/term-chips';
import type { BlockProps } from '../kit';

/** Each card's title is a term. It leads to the card's link, or else to a search for it. */
export function RelatedTerms(props: BlockProps<'cardContainer', CardContainerField>): ReactNode {
  const { entry, locale, lead, renderEntry } = props;
  const chips = entry.cards.flatMap((card): Chip[] => {
    const { title, href } = toTeaser(card);
    return title ? [{ term: title.value, href, edit: title.edit }] : [];
  });
  if (chips.length === 0) return null;
  return (
    <Section>
      <CardsHeader entry={entry} lead={lead} renderEntry={renderEntry} />
      <TermChips chips={chips} locale={locale} />
    </Section>
  );
}
