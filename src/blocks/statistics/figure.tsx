import { editTags } from 'monomer/blocks';
import { lookClass, type Look } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Teasable } from '../../features/cards/teaser';
import type { Locale } from '../../messages';
import type { CardEntry } from '../kit';
import { formatFigure } from './figures';

export function figureCards(cards: readonly Teasable[]): CardEntry[] {
  return cards
    .filter((card) => card.__typename === 'Card')
    .filter(({ value, title }) => value ?? title);
}

interface Props {
  card: CardEntry;
  locale: Locale;
  look?: Look;
}

export function Figure({ card, locale, look }: Props): ReactNode {
  if (!card.value) return null;
  return (
    <p className={look && lookClass(look)} {...editTags(card, 'value')}>
      {formatFigure(card.value, locale)}
    </p>
  );
}
