import { editTags } from 'monomer/blocks';
import { truncate } from 'monomer/shared';
import { ButtonLink, Prose, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { EntryButton } from '../../features/controls/entry-button';
import type { BlockProps, CardContainerEntry } from '../kit';
import styles from './faq.module.css';
import { messages } from './messages';
import type { Question } from './questions';
import Questions from './questions.island';

type Card = CardContainerEntry['cards'][number];

const openingLength = 80;

/** A card with no title is listed by the opening of its answer; a blank one is no question. */
function questionOf(card: Card): Question | undefined {
  const isCard = card.__typename === 'Card';
  const hasAnswer = card.__typename !== 'Document';
  const opening = hasAnswer && card.description && truncate(card.description.text, openingLength);
  const title = (isCard ? card.title : card.sys.name) ?? opening;
  if (!title) return undefined;
  return {
    title,
    edit: isCard ? editTags(card, 'title') : {},
    answer: (
      <>
        {hasAnswer && <Prose of={card} field="description" />}
        {isCard && <EntryButton of={card} look="quiet" />}
      </>
    ),
  };
}

export function Faq({
  entry,
  locale,
  lead,
}: BlockProps<
  'cardContainer',
  'topHeading' | 'title' | 'description' | 'cards' | 'buttonLabel' | 'buttonLink'
>): ReactNode {
  const questions = entry.cards.flatMap((card) => questionOf(card) ?? []);
  if (questions.length === 0) return null;
  const link = entry.buttonLink && (
    <ButtonLink href={entry.buttonLink} look="secondary" {...editTags(entry, 'buttonLabel')}>
      {entry.buttonLabel ?? messages[locale].all}
    </ButtonLink>
  );
  return (
    <Section className={styles.faq}>
      <div className={styles.heading}>
        <Text of={entry} field="topHeading" look="eyebrow" />
        <Text of={entry} field="title" as={titleTag(lead)} look="title" />
        <Prose of={entry} field="description" look="lead" />
      </div>
      <Questions questions={questions} locale={locale} link={link} />
    </Section>
  );
}
