import type { ViewProps } from 'monomer/blocks';
import { classNames, Section, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardHolder } from '../../features/cards/cards-header';
import { toTeaser } from '../../features/cards/teaser';
import type { Locale } from '../kit';
import styles from './card-grid.module.css';
import type { GridCardProps } from './cards';

interface Options {
  layout: 'rows' | 'reveal' | 'features' | 'articles' | 'table';
  Card: (props: GridCardProps) => ReactNode;
  tone?: Tone;
  limit?: number;
  /** Below 900 px the cards stand in one row that swipes. */
  swipes?: boolean;
}

export function CardGrid(props: ViewProps<CardHolder, Locale, Options>): ReactNode {
  const { entry, locale, lead, options } = props;
  const { layout, Card, tone, limit, swipes } = options;
  const teasers = entry.cards.slice(0, limit).map(toTeaser);
  if (teasers.length === 0) return null;

  // Tabbing through links scrolls the row; a card with none needs the arrow keys.
  const needsFocus = swipes && teasers.some(({ href }) => !href);
  return (
    <Section tone={tone}>
      <CardsHeader {...props} />
      <ul
        className={classNames(styles.grid, styles[layout], swipes && styles.swipes)}
        tabIndex={needsFocus ? 0 : undefined}
      >
        {teasers.map((teaser, index) => (
          <li key={index}>
            <Card teaser={teaser} index={index} locale={locale} lead={lead} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
