import { editTags } from 'monomer/blocks';
import { lookClass, Picture, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BlockProps, CardEntry } from '../kit';
import styles from './card-list.module.css';

function Card({ card }: { card: CardEntry }): ReactNode {
  const href = card.page?.sys.href;
  return (
    <li className={styles.card}>
      {card.image && (
        <Picture
          image={card.image}
          sizes="(min-width: 900px) 30vw, 90vw"
          edit={editTags(card, 'image')}
        />
      )}
      {card.title && (
        <h3 className={lookClass('heading')} {...editTags(card, 'title')}>
          {href ? <a href={href}>{card.title}</a> : card.title}
        </h3>
      )}
      <Text of={card} field="summary" className={styles.summary} />
    </li>
  );
}

type Props = BlockProps<'cardList', 'title' | 'summary' | 'cards'>;

export function CardListView({ entry, lead }: Props): ReactNode {
  if (!entry.title && entry.cards.length === 0) return null;
  return (
    <Section tone="mist" className={styles.layout}>
      <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      <Text of={entry} field="summary" look="lead" />
      <ul className={styles.cards}>
        {entry.cards.map((card, index) => (
          <Card key={index} card={card} />
        ))}
      </ul>
    </Section>
  );
}
