import { editTags } from 'monomer/blocks';
import { lookClass, Prose, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { EntryButton } from '../../features/controls/entry-button';
import type { BlockProps } from '../kit';
import { Figure, figureCards } from './figure';
import { formatFigure, percentOf } from './figures';
import { messages } from './messages';
import styles from './statistics.module.css';

const standardShare = '7%';

/** A hundred dots, of which the share's are filled. */
function Hundred({ share }: { share: number }): ReactNode {
  return (
    <svg viewBox="0 0 200 50" aria-hidden className={styles.hundred}>
      {Array.from({ length: 100 }, (_, index) => (
        <circle
          key={index}
          cx={5 + 10 * Math.floor(index / 5)}
          cy={45 - 10 * (index % 5)}
          r={index < Math.round(share) ? 4 : 1.2}
        />
      ))}
    </svg>
  );
}

/** The first card is the chart. Any others are bars to compare it with. */
export function ResearchChart({
  entry,
  locale,
  lead,
}: BlockProps<
  'cardContainer',
  'topHeading' | 'title' | 'description' | 'buttonLabel' | 'buttonLink' | 'cards'
>): ReactNode {
  const [main, ...others] = figureCards(entry.cards);
  const value = main?.value ?? standardShare;
  const longest = Math.max(1, percentOf(value), ...others.map((card) => percentOf(card.value)));
  return (
    <Section tone="ink" className={styles.split}>
      <div className={styles.stack}>
        <Text of={entry} field="topHeading" look="eyebrow" />
        <Text of={entry} field="title" as={titleTag(lead)} look="title" />
        <Prose of={entry} field="description" look="lead" />
        <EntryButton of={entry} />
      </div>
      <figure className={styles.stack}>
        <figcaption>
          <p className={lookClass('display')} {...(main && editTags(main, 'value'))}>
            {formatFigure(value, locale)}
          </p>
          <p {...(main && editTags(main, 'title'))}>{main?.title ?? messages[locale].research}</p>
        </figcaption>
        <Hundred share={percentOf(value)} />
        {others.map((card, index) => (
          <div
            key={index}
            className={styles.bar}
            style={{ backgroundSize: `${(percentOf(card.value) / longest) * 100}% 3px` }}
          >
            <Text of={card} field="title" />
            <Figure card={card} locale={locale} />
          </div>
        ))}
      </figure>
    </Section>
  );
}
