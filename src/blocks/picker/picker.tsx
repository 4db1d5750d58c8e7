import { editTags } from 'monomer/blocks';
import { Section, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import { toTeaser, type Teasable } from '../../features/cards/teaser';
import { TeaserCopy, TeaserPicture } from '../../features/cards/teaser-parts';
import type { BlockProps } from '../kit';
import type { Choice, PickerLayout } from './choices';
import Choices from './choices.island';

interface Options {
  layout: PickerLayout;
  tone?: Tone;
}

function choiceOf(
  card: Teasable,
  { locale, lead, options }: BlockProps<'cardContainer', CardContainerField, Options>,
): Choice[] {
  const teaser = toTeaser(card);
  const own = card.__typename === 'Card' ? card : undefined;
  const field = options.layout === 'years' ? 'year' : 'navTitle';
  const ownName = own?.[field]?.toString();
  const name = ownName ?? teaser.title?.value;
  if (!name) return [];
  const edit = own && ownName ? editTags(own, field) : teaser.title?.edit;
  const picture = <TeaserPicture teaser={teaser} sizes="(min-width: 900px) 60vw, 100vw" />;
  const copy = <TeaserCopy teaser={teaser} locale={locale} lead={lead} look="subtitle" />;
  return [{ name, edit, picture, copy }];
}

export function Picker(props: BlockProps<'cardContainer', CardContainerField, Options>): ReactNode {
  const { entry, locale, options } = props;
  const choices = entry.cards.flatMap((card) => choiceOf(card, props));
  if (choices.length === 0) return null;
  return (
    <Section tone={options.tone}>
      <CardsHeader {...props} />
      <Choices choices={choices} layout={options.layout} locale={locale} />
    </Section>
  );
}
